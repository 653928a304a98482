#pragma once

#include <array>
#include <functional>
#include <set>

#include "content/files.hpp"
#include "paper/shapes.hpp"
#include "paper/typeface.hpp"
#include "wire/common.hpp"

namespace railhead {

enum class Paper : std::uint8_t { a4, letter };
RAILHEAD_WIRE_ENUM(Paper, a4, letter)

struct PrintSettings {
  Language language{};
  Paper paper{};
  bool save_ink = false;
  std::vector<std::string> parts;  ///< The names of those to print. With none, the whole kit is.
};

/// Sheets that can be printed without the rest of the kit.
struct KitPart {
  std::string name;
  int pages = 0;
};
RAILHEAD_WIRE(KitPart, name, pages)

enum class Face : std::uint8_t { text, bold, display };

struct FontFile {
  std::string_view file;
  std::string_view family;
  int weight = 0;
};

/// By Face.
inline constexpr std::array<FontFile, 3> font_files{{{"Nunito_400Regular.ttf", "Nunito", 400},
                                                     {"Nunito_700Bold.ttf", "Nunito", 700},
                                                     {"Podkova_800ExtraBold.ttf", "Podkova", 800}}};

enum class Align : std::uint8_t { left, centre };

struct Type {
  Face face{};
  double size = 4;  ///< The largest; text shrinks to fit its box.
  std::string_view colour = paint::navy;
  Align align{};
};

/// The two sides of a card or a sheet, as SVG.
struct Leaf {
  std::string front;
  std::string back;
};

/// A print-and-play kit being laid out, in millimetres, for printing on both sides with a flip on the long edge.
/// Its words are the web client's, which tools/print-texts.ts exports.
class Kit {
 public:
  /// Throws BadInput if its words or fonts are missing.
  Kit(const Resources& resources, std::string_view game, PrintSettings settings);

  Size paper() const;
  /// The area within the margins, centred on the paper.
  Box page() const;
  bool saves_ink() const { return settings_.save_ink; }
  /// For large areas: white when saving ink.
  std::string_view fill(std::string_view colour) const { return saves_ink() ? paint::white : colour; }

  std::string word(std::string_view key) const;
  std::string word(std::string_view group, std::string_view key) const;
  std::string label(std::string_view key) const { return word("labels", key); }
  std::vector<std::string> words(std::string_view key) const;
  const std::string& in_language(const Translations& text) const { return text.in(settings_.language); }

  // Text, in the middle of its box from top to bottom. Characters that the fonts lack are left out.
  std::string line(Box box, std::string_view text, Type type) const;
  std::string block(Box box, std::string_view text, Type type) const;
  /// The chapters under `key`, from the top of the box, as large as fits.
  std::string chapters(Box box, std::string_view key) const;

  /// SVG `<defs>` that any page may use.
  void define(std::string defs) { defs_ = std::move(defs); }
  /// Calls `add_sheets` if the settings ask for this part.
  void add_part(const std::string& name, const std::function<void()>& add_sheets);
  void add_sheet(std::string_view front, std::string_view back = {});
  /// As many to a sheet as fit, with crop marks, and each back behind its front.
  void add_cards(Size size, const std::vector<Leaf>& cards);
  void add_manual();

  /// SVG documents, two to a sheet.
  const std::vector<std::string>& pages() const { return pages_; }
  /// Those that have pages, in order.
  const std::vector<KitPart>& parts() const { return parts_; }
  /// Every part that the game has, asked for or not.
  const std::vector<std::string>& part_names() const { return part_names_; }
  /// Each visible character that was left out, once.
  std::string left_out() const;

 private:
  /// A line of running text with the space that it takes.
  struct Line {
    std::string text;
    Type type;
    double height = 0;
    bool heading = false;
  };

  const Typeface& typeface(Face face) const { return typefaces_[index(face)]; }
  std::string printable(std::string_view text) const;
  /// The face itself, or the bold one if only that has all of the text.
  Face face_for(std::string_view text, Face face) const;
  std::vector<Line> set_chapters(std::string_view key, double width, double size) const;

  PrintSettings settings_;
  json::value words_;
  std::array<Typeface, 3> typefaces_;
  std::string defs_;
  std::vector<std::string> pages_;
  std::vector<KitPart> parts_;
  std::vector<std::string> part_names_;
  mutable std::set<char32_t> left_out_;
};

}  // namespace railhead
