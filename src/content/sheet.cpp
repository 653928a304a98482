#include "content/sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "content/files.hpp"
#include "core/refusal.hpp"
#include "text/tidy.hpp"
#include "text/utf8.hpp"

namespace railhead {
namespace {

constexpr auto none = std::string_view::npos;

bool is_blank(std::string_view text) { return text.find_first_not_of(" \t") == none; }

/// "#3 apple" is numbered, "#,word" is a header, and a row of Anki's may begin with an id such as "#f2X".
bool is_comment(std::string_view line) {
  line.remove_prefix(std::min(line.find_first_not_of(' '), line.size()));
  const std::size_t gap = line.find_first_of(" :\t");
  const bool is_row = gap != none && line[gap] == '\t';
  return line.starts_with('#') && line.find_first_of("0123456789,;\t", 1) != 1 && !is_row;
}

/// Word processors have line breaks and dashes of their own.
std::string with_plain_breaks(std::string_view text) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 8> plain{{{"\v", "\n"},
                                                                                {"\f", "\n"},
                                                                                {"\xC2\x85", "\n"},
                                                                                {"\u2028", "\n"},
                                                                                {"\u2029", "\n"},
                                                                                {" — ", " - "},
                                                                                {" – ", " - "},
                                                                                {"—", " - "}}};
  std::string result;
  while (!text.empty()) {
    const auto found = std::ranges::find_if(plain, [&](const auto& one) { return text.starts_with(one.first); });
    result += found == plain.end() ? text.substr(0, 1) : found->second;
    text.remove_prefix(found == plain.end() ? 1 : found->first.size());
  }
  return result;
}

/// The one found on the most lines. Where they are close, the one that prose is least likely to hold.
std::string_view separator_of(std::string_view text) {
  std::vector<std::string_view> lines = split(text.substr(0, std::size_t{1} << 16U), '\n');
  std::erase_if(lines, is_comment);
  std::string_view best = "\t";
  std::ptrdiff_t most = 0;
  for (const std::string_view separator : {"\t", ";", "|", " - ", " = ", ",", ": "}) {
    const auto count =
        std::ranges::count_if(lines, [&](std::string_view line) { return line.find(separator) != none; });
    if (2 * count > 3 * most) {
      best = separator;
      most = count;
    }
  }
  return best;
}

/// Where a word ends in a line that goes on to explain it, commas and all: "paper - white, thin", "apple: a fruit,
/// red". "Fruit: apple, pear" is a list with a label, unless the label is in small letters and most lines hold one
/// word.
std::size_t end_of_defined_word(std::string_view line, bool commas_are_rare) {
  const std::string_view first = line.substr(0, line.find(','));
  if (first.size() == line.size() || first.starts_with('"')) return none;
  if (const std::size_t dash = first.find(" - "); dash != none && !is_blank(first.substr(0, dash))) return dash;
  const std::size_t colon = first.find(": ");
  if (colon == none) return none;
  const bool is_prose = first.find(' ', colon + 2) != none;
  return is_prose || (commas_are_rare && !is_capital(from_utf8(first)[0])) ? colon : none;
}

/// The length of the quoted cell that the text begins with, or 0 if its quotes are not those of CSV.
std::size_t quoted_length(std::string_view text, std::string_view separator) {
  if (!text.starts_with('"')) return 0;
  for (std::size_t quote = 0; (quote = text.find('"', quote + 1)) != none; ++quote) {
    const std::string_view rest = text.substr(quote + 1);
    if (rest.starts_with('"')) continue;
    return rest.empty() || rest.starts_with('\n') || rest.starts_with(separator) ? quote + 1 : 0;
  }
  return 0;
}

/// Takes one cell off the text, and leaves what ends it.
std::string_view take_cell(std::string_view& text, std::string_view separator) {
  std::size_t length = quoted_length(text, separator);
  if (length == 0) {
    while (length < text.size() && text[length] != '\n' && !text.substr(length).starts_with(separator)) ++length;
  }
  const std::string_view cell = text.substr(0, length);
  text.remove_prefix(length);
  return cell;
}

}  // namespace

void add_row(Sheet& sheet, SheetRow row, std::size_t& cells, std::string_view name, const SheetLimits& limits) {
  const auto is_too_long = [&](const std::string& cell) { return cell.size() > limits.cell_bytes; };
  if (std::ranges::any_of(row.cells, is_too_long))
    throw BadInput(fmt::format("{}:{}: a cell is too long", name, row.line), Flaw::too_large, row.line);
  cells += row.cells.size();
  if (cells > limits.cells) throw BadInput(fmt::format("{}: more than {} cells", name, limits.cells), Flaw::too_large);
  if (!std::ranges::all_of(row.cells, is_blank)) sheet.push_back(std::move(row));
}

Sheet sheet_in_text(std::string_view typed, std::string_view name, const SheetLimits& limits) {
  const std::string plain = with_plain_breaks(typed);
  std::string_view text = plain;
  const std::string_view separator = separator_of(text);
  const bool commas_are_rare = std::ranges::count(text, ',') < std::ranges::count(text, '\n');
  Sheet sheet;
  std::size_t cells = 0;
  for (int line = 1; !text.empty(); ++line) {
    const std::string_view whole = text.substr(0, text.find('\n'));
    if (whole.empty() || is_comment(whole) || (line == 1 && whole.starts_with("sep="))) {
      text.remove_prefix(whole.size());
    } else if (const std::size_t end = separator == "," ? end_of_defined_word(whole, commas_are_rare) : none;
               end != none) {
      add_row(sheet,
              {.line = line,
               .cells = {std::string(whole.substr(0, end)), std::string(whole.substr(end + 2))},
               .is_defined = true},
              cells, name, limits);
      text.remove_prefix(whole.size());
    } else {
      SheetRow row{line};
      if (separator == "|" && text.starts_with('|')) text.remove_prefix(1);
      while (row.cells.size() <= limits.cells) {
        const std::string_view cell = take_cell(text, separator);
        line += static_cast<int>(std::ranges::count(cell, '\n'));
        row.cells.emplace_back(cell);
        if (!text.starts_with(separator)) break;
        text.remove_prefix(separator.size());
      }
      // The rule under a Markdown table's header.
      const bool is_rule = whole.find("--") != none && whole.find_first_not_of("|-: ") == none;
      if (is_rule && separator == "|" && !sheet.empty()) sheet.back().is_heading = true;
      // In "Fruit: apple, pear" the label is a row of its own.
      if (const std::size_t colon = row.cells[0].find(": "); colon != none && row.cells.size() > 2) {
        add_row(sheet, {row.line, {row.cells[0].substr(0, colon + 1)}}, cells, name, limits);
        row.cells[0].erase(0, colon + 2);
      }
      row.is_defined = row.cells.size() > 1 && (separator == " - " || separator == ": " || separator == " = ");
      add_row(sheet, std::move(row), cells, name, limits);
    }
    if (!text.empty()) text.remove_prefix(1);
  }
  return sheet;
}

}  // namespace railhead
