#include <fmt/format.h>
#include <zip.h>

#include <algorithm>
#include <charconv>
#include <memory>
#include <pugixml.hpp>

#include "content/sheet.hpp"
#include "core/refusal.hpp"
#include "text/tidy.hpp"
#include "text/utf8.hpp"

namespace railhead {
namespace {

constexpr std::size_t more_than_a_cover = 10;
constexpr std::size_t most_columns = 16'384;
constexpr std::size_t most_sheets = 200;
constexpr std::size_t longest_sheet_name = 40;

/// Writers differ in their namespace prefixes.
std::string_view local_name(std::string_view name) { return name.substr(name.find(':') + 1); }

std::vector<pugi::xml_node> children(pugi::xml_node parent, std::string_view name) {
  std::vector<pugi::xml_node> found;
  for (const pugi::xml_node node : parent) {
    if (local_name(node.name()) == name) found.push_back(node);
  }
  return found;
}

pugi::xml_node child(pugi::xml_node parent, std::string_view name) {
  return parent.find_child([&](pugi::xml_node node) { return local_name(node.name()) == name; });
}

/// XML cannot hold some characters, so a workbook writes them as _x000D_.
std::string unescaped(std::string_view text) {
  constexpr std::size_t escape_size = 7;
  std::string plain;
  while (!text.empty()) {
    std::uint16_t point = 0;
    const bool is_escape = text.size() >= escape_size && text.starts_with("_x") && text[escape_size - 1] == '_' &&
                           std::from_chars(&text[2], &text[escape_size - 1], point, 16).ptr == &text[escape_size - 1];
    const bool is_surrogate = point >= 0xD800 && point <= 0xDFFF;
    if (!is_escape) {
      plain += text[0];
    } else if (point != 0 && !is_surrogate) {
      plain += to_utf8(std::u32string(1, point == '\r' ? U'\n' : point));
    }
    text.remove_prefix(is_escape ? escape_size : 1);
  }
  return plain;
}

/// A string is plain, or in runs of different styles.
std::string string_in(pugi::xml_node item) {
  std::string text = child(item, "t").child_value();
  for (const pugi::xml_node run : children(item, "r")) text += child(run, "t").child_value();
  return unescaped(text);
}

class Workbook {
 public:
  Workbook(std::string_view bytes, std::string_view name, const SheetLimits& limits)
      : name_(name), limits_(limits), archive_(nullptr, zip_discard) {
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    archive_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!archive_) {
      zip_source_free(source);
      fail("the archive is damaged");
    }
    if (!has("xl/workbook.xml"))
      fail("not an xlsx workbook; save the list as xlsx, CSV or text", Flaw::wrong_file_type);
  }

  Book sheets() {
    const pugi::xml_document book = part("xl/workbook.xml");
    const pugi::xml_document links = part("xl/_rels/workbook.xml.rels");
    read_shared_strings(links.document_element());

    Book all;
    bool has_list = false;
    for (const pugi::xml_node entry : children(child(book.document_element(), "sheets"), "sheet")) {
      if (all.size() == most_sheets) fail(fmt::format("more than {} sheets", most_sheets), Flaw::too_large);
      const auto id = entry.find_attribute([](pugi::xml_attribute one) { return local_name(one.name()) == "id"; });
      const std::string_view state = entry.attribute("state").as_string("visible");
      BookSheet& sheet = all.emplace_back(
          BookSheet{shortened(tidy_line(entry.attribute("name").value()), longest_sheet_name), state != "visible"});
      const std::size_t before = cells_;
      try {
        sheet.rows = rows_in(part(target_of(links.document_element().find_child_by_attribute("Id", id.value()))));
      } catch (const BadInput& error) {
        if (!has_list || error.flaw() != Flaw::too_large) throw;
        sheet.too_large = true;
      }
      has_list = has_list || (!sheet.hidden && cells_ - before >= more_than_a_cover);
    }
    return all;
  }

 private:
  [[noreturn]] void fail(std::string_view cause, Flaw flaw = Flaw::damaged) const {
    throw BadInput(fmt::format("{}: {}", name_, cause), flaw);
  }
  // Writers differ in the case of the parts' names.
  bool has(const std::string& path) const { return zip_name_locate(archive_.get(), path.c_str(), ZIP_FL_NOCASE) >= 0; }

  static std::string target_of(pugi::xml_node link) {
    const std::string target = link.attribute("Target").value();
    return target.starts_with('/') ? target.substr(1) : "xl/" + target;
  }

  void read_shared_strings(pugi::xml_node links) {
    const pugi::xml_node link = links.find_child(
        [](pugi::xml_node one) { return std::string_view(one.attribute("Type").value()).ends_with("/sharedStrings"); });
    const std::string path = link.empty() ? "xl/sharedStrings.xml" : target_of(link);
    if (!has(path)) return;
    const pugi::xml_document strings = part(path);
    for (const pugi::xml_node item : children(strings.document_element(), "si")) strings_.push_back(string_in(item));
  }

  void spend(std::size_t bytes) {
    if (bytes > budget_)
      fail(fmt::format("the archive unpacks to more than {} MiB", limits_.unpacked_bytes >> 20U), Flaw::too_large);
    budget_ -= bytes;
  }

  // Nothing past the stated size is read, so a size that lies gains nothing.
  pugi::xml_document part(const std::string& path) {
    zip_stat_t stated{};
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen(archive_.get(), path.c_str(), ZIP_FL_NOCASE),
                                                                 zip_fclose);
    if (!file || zip_stat(archive_.get(), path.c_str(), ZIP_FL_NOCASE, &stated) != 0)
      fail("the workbook is damaged or encrypted");
    spend(stated.size);
    std::string xml(stated.size, '\0');
    if (std::cmp_not_equal(zip_fread(file.get(), xml.data(), xml.size()), xml.size())) fail("the workbook is damaged");

    // Parsed, a tag or an attribute takes many times its bytes.
    constexpr std::size_t marks_a_cell = 12;
    const auto marks = std::ranges::count_if(xml, [](char mark) { return mark == '<' || mark == '='; });
    if (std::cmp_greater(marks, marks_a_cell * limits_.cells))
      fail(fmt::format("more than {} cells", limits_.cells), Flaw::too_large);

    pugi::xml_document document;
    // A run of text may be only a space.
    if (!document.load_buffer(xml.data(), xml.size(), pugi::parse_default | pugi::parse_ws_pcdata_single))
      fail("the workbook is damaged");
    return document;
  }

  Sheet rows_in(const pugi::xml_document& worksheet) {
    Sheet sheet;
    int line = 0;
    for (const pugi::xml_node row : children(child(worksheet.document_element(), "sheetData"), "row")) {
      line = std::clamp(row.attribute("r").as_int(line + 1), 1, 1 << 30U);
      SheetRow read{line};
      for (const pugi::xml_node cell : children(row, "c")) {
        std::string text = text_of(cell);
        const std::size_t column = std::max(column_of(cell), read.cells.size() + 1);
        if (text.empty() && !cell.attribute("r").empty()) continue;
        spend(text.size());
        read.cells.resize(column);
        read.cells.back() = std::move(text);
      }
      add_row(sheet, std::move(read), cells_, name_, limits_);
    }
    return sheet;
  }

  /// From 1, or 0 if the cell does not say.
  std::size_t column_of(pugi::xml_node cell) const {
    std::size_t column = 0;
    for (const char* letter = cell.attribute("r").value(); *letter >= 'A' && *letter <= 'Z'; ++letter) {
      column = column * 26 + static_cast<std::size_t>(*letter - 'A' + 1);
      if (column > most_columns) fail("the workbook is damaged");
    }
    return column;
  }

  std::string text_of(pugi::xml_node cell) const {
    const std::string_view type = cell.attribute("t").value();
    if (type == "inlineStr") return string_in(child(cell, "is"));
    const pugi::xml_text value = child(cell, "v").text();
    // A spreadsheet turns the word "true" into a truth value.
    if (type == "b") return value.as_bool() ? "true" : "false";
    if (type == "e") return "";
    if (type != "s") return unescaped(value.get());
    if (value.as_uint() >= strings_.size()) fail("the workbook is damaged");
    return strings_[value.as_uint()];
  }

  std::string_view name_;
  SheetLimits limits_;
  std::unique_ptr<zip_t, void (*)(zip_t*)> archive_;
  std::size_t budget_ = limits_.unpacked_bytes;
  std::size_t cells_ = 0;
  std::vector<std::string> strings_;
};

}  // namespace

Book sheets_in_workbook(std::string_view bytes, std::string_view name, const SheetLimits& limits) {
  return Workbook(bytes, name, limits).sheets();
}

}  // namespace railhead
