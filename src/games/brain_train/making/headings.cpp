#include "games/brain_train/making/headings.hpp"

#include "core/few.hpp"
#include "games/brain_train/making/cells.hpp"
#include "text/tidy.hpp"
#include "text/utf8.hpp"

namespace railhead::brain_train {
namespace {

constexpr std::size_t most_headings = 5;
// Every row is compared with the header, so one larger than this is not looked for again.
constexpr std::size_t longest_header_cell = 200;
constexpr std::size_t most_header_cells = 50;

/// A list's headings may be in any language.
bool is_one_of(std::vector<std::string> ListWords::* names, const Languages& languages, std::string_view cell) {
  const std::string text = lower_case(bare_text(cell)).utf8();
  return std::ranges::any_of(languages.all(), [&](const LanguageFolder& language) {
    return contains(language.lists.*names, text) || contains(language.lists.*names, cell);
  });
}

std::string first_text(const SheetRow& row) {
  const auto cell = std::ranges::find_if(row.cells, is_filled);
  return cell == row.cells.end() ? "" : tidy_line(*cell);
}

/// Whether it begins with a number or a bullet.
bool is_marked(const SheetRow& row) {
  const std::u32string text = from_utf8(first_text(row));
  return !text.empty() && !is_letter(text[0]) && !contains(std::u32string_view(U"\"'«“„‘["), text[0]);
}

bool is_number(std::string_view cell) { return is_filled(cell) && bare_text(cell).empty(); }
bool starts_with_capital(std::string_view cell) {
  return !bare_text(cell).empty() && is_capital(from_utf8(bare_text(cell))[0]);
}

bool is_capitalised(const SheetRow& row) { return starts_with_capital(first_text(row)); }

/// A row of several words is a title unless it is like the rows below, as in a list with spaces between its words.
bool is_spaced_title(const SheetRow& row, Rows below) {
  const auto words_in = [](const SheetRow& one) { return split(first_text(one), ' ').size(); };
  const auto is_spaced = [&](const SheetRow& one) { return words_in(one) > 1; };
  if (!is_spaced(row)) return false;
  if (!is_capitalised(row) && words_in(row) > 3 && 2 * words_in(row) >= words_in(below[0])) return false;
  if (!nearly_all(below, is_spaced)) return true;
  return (is_capitalised(row) && !is_capitalised(below[0])) || 2 * words_in(row) < words_in(below[0]);
}

/// "Animals" is a plural, and so a title. "Europe" is only a name.
bool is_inflected(const Word& word, const Lexicon& lexicon) {
  const auto is_other_form = [&](Reading one) { return !one.is(Is::proper) && !lexicon.is_spelt(one.term, word); };
  return std::ranges::any_of(lexicon.readings(word), is_other_form);
}

/// A title of one word could as well be a card, so it must stand out from the rows below.
bool is_title(const SheetRow& row, Rows below, const Languages& languages, const LanguageFolder& language) {
  const std::string text = bare_text(first_text(row), language.lists);
  const Word word = tidy_word(text, language.alphabet);
  const Lexicon* lexicon = language.lexicon.get();
  if (is_marked(row)) return false;
  if (names_words(text, languages) || nearly_all(below, is_marked)) return true;
  if (text.find(' ') != std::string::npos) return is_spaced_title(row, below);

  const bool no_card =
      lexicon != nullptr ? !lexicon->term_of(word) : fault_in_card(word, language.alphabet).has_value();
  const bool set_off = below[0].line > row.line + 1 && below.size() > 1 && below[1].line == below[0].line + 1;
  const bool above_records = nearly_all(below, [](const SheetRow& other) { return filled_cells(other) > 1; });
  if (!is_capitalised(row)) return no_card && (set_off || above_records);
  const bool inflected = no_card && lexicon != nullptr && is_inflected(word, *lexicon);
  return inflected || above_records || (stands_out(row, below) && (no_card || set_off));
}

bool names_its_columns(const SheetRow& row, const Languages& languages) {
  const auto named = [&](std::string_view cell) {
    return is_one_of(&ListWords::word_headings, languages, cell) ||
           is_one_of(&ListWords::other_headings, languages, cell);
  };
  const auto heads_words = [&](std::string_view cell) { return names_words(cell, languages); };
  return filled_cells(row) > 1 && (2 * std::ranges::count_if(row.cells, named) > filled_cells(row) ||
                                   (filled_cells(row) <= 4 && std::ranges::any_of(row.cells, heads_words)));
}

/// A row can look like a header by chance: "word - слово" in a glossary, or "apple, noun" above "bread, noun".
bool is_among_its_like(Rows rows, std::size_t at, const Languages& languages) {
  const bool follows_a_record =
      at > 0 && filled_cells(rows[at - 1]) == filled_cells(rows[at]) && !is_capitalised(rows[at - 1]);
  const auto names_words_there = [&](const std::string& cell) {
    const auto holds_it = [&](const SheetRow& row) { return contains(row.cells, cell); };
    const Rows below = rows.subspan(at + 1);
    return names_words(cell, languages) && 3 * std::ranges::count_if(below, holds_it) > std::ssize(below);
  };
  return follows_a_record || std::ranges::any_of(rows[at].cells, names_words_there);
}

/// A header of unknown words shows by text above numbers, or by capitals above none.
bool is_header(const SheetRow& row, Rows below) {
  const auto column_is = [&](std::size_t at, auto kind) {
    return nearly_all(below, [&](const SheetRow& other) { return at < other.cells.size() && kind(other.cells[at]); });
  };
  bool capitals = true;
  for (std::size_t at = 0; at < row.cells.size(); ++at) {
    if (bare_text(row.cells[at]).empty()) continue;
    if (column_is(at, is_number)) return true;
    capitals = capitals && starts_with_capital(row.cells[at]) && column_is(at, std::not_fn(starts_with_capital));
  }
  return capitals && !is_marked(row) && below.size() >= 3;
}

}  // namespace

bool names_words(std::string_view cell, const Languages& languages) {
  return is_one_of(&ListWords::word_headings, languages, cell);
}

bool stands_out(const SheetRow& row, Rows below) {
  return is_capitalised(row) && below.size() >= 3 && std::ranges::none_of(below, is_capitalised);
}

std::size_t headings_in(Rows rows, const Languages& languages, const LanguageFolder& language) {
  const std::size_t most = std::min(rows.size() - std::min<std::size_t>(rows.size(), 1), most_headings);
  // Whatever stands above a header is a title.
  for (std::size_t at = 0; at < most; ++at) {
    if (rows[at].is_heading && rows[at].cells.size() > 1) return at + 1;
    if (names_its_columns(rows[at], languages) && !is_among_its_like(rows, at, languages)) return at + 1;
  }
  std::size_t count = 0;
  for (; count < most && !is_section(rows[count]); ++count) {
    const SheetRow& row = rows[count];
    const Rows below = rows.subspan(count + 1);
    if (!is_label(row, languages) &&
        !(filled_cells(row) == 1 ? is_title(row, below, languages, language) : is_header(row, below)))
      break;
  }
  return count;
}

bool repeats_header(const SheetRow& row, Rows headings, const Languages& languages) {
  if (headings.empty()) return false;
  const SheetRow& header = headings.back();
  if (header.cells.size() > most_header_cells) return false;
  const auto is_same = [](const std::string& a, const std::string& b) {
    return same_but_for_case(tidy_line(a), tidy_line(b));
  };
  if (std::ranges::any_of(header.cells, [](const std::string& cell) { return cell.size() > longest_header_cell; }))
    return false;
  // The rest of the row may differ, as a page's number does.
  if (is_same(row.cells[0], header.cells[0]) && names_words(header.cells[0], languages)) return true;
  return row.cells.size() == header.cells.size() && filled_cells(header) > 1 &&
         std::ranges::equal(row.cells, header.cells, is_same);
}

bool is_section(const SheetRow& row) {
  return row.cells[0].find('[') != std::string::npos && first_text(row).starts_with('[') &&
         first_text(row).ends_with(']');
}

bool is_label(const SheetRow& row, const Languages& languages) {
  if (row.is_heading) return true;
  if (row.cells[0].find(':') != std::string::npos) return filled_cells(row) == 1 && first_text(row).ends_with(':');
  return row.cells.size() > 1 && is_number(row.cells.back()) && is_one_of(&ListWords::totals, languages, row.cells[0]);
}

}  // namespace railhead::brain_train
