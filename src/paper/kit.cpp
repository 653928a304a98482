#include "paper/kit.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/few.hpp"
#include "text/utf8.hpp"

namespace railhead {
namespace {

constexpr double margin = 11;
constexpr double leading = 1.22;
constexpr double smallest_type = 1.2;

/// A language that the interface lacks is printed with English around its words.
json::value words_for(const Language& language, const std::filesystem::path& file) {
  const json::value all = wire::parse(read_text(file));
  return wire::member_of(all, wire::object_in(all).contains(language.code) ? language.code : Language{}.code);
}

/// A control character or a space that a line may break at.
bool is_gap(char32_t point) {
  return point <= U' ' || (point >= 0x2000 && point <= 0x200A) || point == 0x2028 || point == 0x2029 || point == 0x3000;
}

/// Joiners, marks of direction, variation selectors and tags, which emoji carry.
bool is_invisible_mark(char32_t point) {
  return (point >= 0x200B && point <= 0x200F) || (point >= 0xFE00 && point <= 0xFE0F) || point >= 0xE0000;
}

}  // namespace

Kit::Kit(const Resources& resources, std::string_view game, PrintSettings settings)
    : settings_(std::move(settings)),
      words_(words_for(settings_.language, resources.print / fmt::format("{}.json", game))),
      typefaces_{Typeface(resources.print / font_files[0].file), Typeface(resources.print / font_files[1].file),
                 Typeface(resources.print / font_files[2].file)} {}

Size Kit::paper() const { return settings_.paper == Paper::letter ? Size{215.9, 279.4} : Size{210, 297}; }

Box Kit::page() const { return {margin, margin, paper().width - 2 * margin, paper().height - 2 * margin}; }

std::string Kit::word(std::string_view key) const { return wire::read_member<std::string>(words_, key); }

std::string Kit::word(std::string_view group, std::string_view key) const {
  return wire::read_member<std::string>(wire::member_of(words_, group), key);
}

std::vector<std::string> Kit::words(std::string_view key) const {
  return wire::read_member<std::vector<std::string>>(words_, key);
}

std::string Kit::printable(std::string_view text) const {
  constexpr char32_t narrow_no_break_space = 0x202F;
  constexpr char32_t no_break_space = 0xA0;
  std::u32string kept;
  for (const char32_t point : from_utf8(text)) {
    if (is_invisible_mark(point)) continue;
    if (is_gap(point)) {
      if (!kept.empty() && kept.back() != U' ') kept += U' ';
    } else if (point == narrow_no_break_space) {
      kept += no_break_space;
    } else if (typeface(Face::text).has(point) && typeface(Face::bold).has(point)) {
      kept += point;
    } else {
      left_out_.insert(point);
    }
  }
  if (kept.ends_with(U' ')) kept.pop_back();
  return to_utf8(kept);
}

Face Kit::face_for(std::string_view text, Face face) const {
  const auto is_in_face = [&](char32_t point) { return typeface(face).has(point); };
  return std::ranges::all_of(from_utf8(text), is_in_face) ? face : Face::bold;
}

std::string Kit::left_out() const { return to_utf8(std::u32string(left_out_.begin(), left_out_.end())); }

std::string Kit::line(Box box, std::string_view text, Type type) const {
  const std::string shown = printable(text);
  if (shown.empty()) return "";
  const Face face = face_for(shown, type.face);
  const FontFile& font = font_files[index(face)];
  const double size = std::min(type.size, box.width / typeface(face).width(shown));
  const bool centred = type.align == Align::centre;
  // Set at ten times the size and scaled down, since the renderer rounds the advances of tiny type.
  return fmt::format(
      R"svg(<text transform="translate({:.2f} {:.2f}) scale(.1)" font-family="{}" font-weight="{}" font-size="{:.1f}" fill="{}" text-anchor="{}">{}</text>)svg",
      box.x + (centred ? box.width / 2 : 0), box.y + box.height / 2 + 0.32 * size, font.family, font.weight, 10 * size,
      type.colour, centred ? "middle" : "start", escape_markup(shown));
}

std::string Kit::block(Box box, std::string_view text, Type type) const {
  const std::string shown = printable(text);
  type.face = face_for(shown, type.face);
  const auto wrapped = [&] { return typeface(type.face).wrap(shown, box.width / type.size); };
  while (type.size > smallest_type && static_cast<double>(wrapped().size()) * leading * type.size > box.height)
    type.size *= 0.95;

  const std::vector<std::string> lines = wrapped();
  const double height = leading * type.size;
  double y = box.y + (box.height - height * static_cast<double>(lines.size())) / 2;
  std::string svg;
  for (const std::string& one : lines) {
    svg += line({box.x, y, box.width, height}, one, type);
    y += height;
  }
  return svg;
}

void Kit::add_part(const std::string& name, const std::function<void()>& add_sheets) {
  part_names_.push_back(name);
  if (!settings_.parts.empty() && !contains(settings_.parts, name)) return;
  const std::size_t before = pages_.size();
  add_sheets();
  if (pages_.size() > before) parts_.push_back({name, static_cast<int>(pages_.size() - before)});
}

void Kit::add_sheet(std::string_view front, std::string_view back) {
  for (const std::string_view side : {front, back}) {
    pages_.push_back(fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}mm" height="{1}mm" viewBox="0 0 {0} {1}">{2}{3}</svg>)",
        paper().width, paper().height, side.find("<use") == side.npos ? "" : defs_, side));
  }
}

// The grid is centred, so a flip on the long edge only reverses the order of its columns.
void Kit::add_cards(Size size, const std::vector<Leaf>& cards) {
  const auto columns = static_cast<int>(page().width / size.width + 1e-6);
  const auto rows = static_cast<int>(page().height / size.height + 1e-6);
  const Box grid{(paper().width - columns * size.width) / 2, (paper().height - rows * size.height) / 2,
                 columns * size.width, rows * size.height};

  for (auto card = cards.begin(); card != cards.end();) {
    Leaf sheet{crop_marks(grid, columns, rows)};
    for (int place = 0; place < columns * rows && card != cards.end(); ++place, ++card) {
      const int row = place / columns;
      const int column = place % columns;
      const double y = grid.y + size.height * row;
      sheet.front += placed(grid.x + size.width * column, y, card->front);
      sheet.back += placed(grid.x + size.width * (columns - 1 - column), y, card->back);
    }
    add_sheet(sheet.front, sheet.back);
  }
}

}  // namespace railhead
