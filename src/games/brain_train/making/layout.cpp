#include "games/brain_train/making/layout.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "games/brain_train/making/cells.hpp"
#include "text/tidy.hpp"
#include "text/utf8.hpp"

namespace railhead::brain_train {
namespace {

/// Enough to judge by.
constexpr std::size_t rows_sampled = 300;
constexpr std::size_t columns_sampled = 100;
constexpr std::size_t samples_shown = 3;
constexpr std::size_t longest_heading = 30;
/// Fewer words than this on a sheet are a cover's or a note's.
constexpr std::size_t shortest_list = 5;

struct Column {
  std::size_t filled = 0;
  std::set<std::u32string> words;  ///< A column of categories has few different ones.
  std::vector<std::string> samples;

  bool holds_words() const { return 2 * words.size() >= filled; }
  bool is_a_list() const { return words.size() >= 2 && 10 * words.size() >= 7 * filled; }
};

/// A word of any length that a house rule could allow, so that a list of long words is still known for one.
std::optional<Word> word_in(std::string_view text, const LanguageFolder& language) {
  Word word = tidy_word(bare_text(text, language.lists), language.alphabet);
  if (word.empty() || fault_in_card(word, language.alphabet, house_lengths)) return std::nullopt;
  return word;
}

std::vector<Column> columns_of(Rows rows, const LanguageFolder& language) {
  std::vector<Column> columns;
  for (const SheetRow& row : rows) {
    columns.resize(std::max(columns.size(), std::min(row.cells.size(), columns_sampled)));
    for (std::size_t at = 0; at < std::min(row.cells.size(), columns_sampled); ++at) {
      const std::string first = synonyms_in(row.cells[at]).front();
      if (bare_text(first).empty()) continue;
      ++columns[at].filled;
      if (columns[at].samples.size() < samples_shown)
        columns[at].samples.push_back(shortened(lower_case(bare_text(first)).utf8(), longest_heading));
      if (const auto word = word_in(first, language)) columns[at].words.insert(language.alphabet.key(*word));
    }
  }
  return columns;
}

/// A table is even, or has columns of other things. A list with several words to a line is neither.
bool is_running_list(Rows rows, const std::vector<Column>& columns) {
  std::size_t filled = 0;
  std::set<std::u32string> words;
  for (const Column& column : columns) {
    filled += column.filled;
    words.insert(column.words.begin(), column.words.end());
  }
  const bool ragged =
      !std::ranges::all_of(rows, [&](const SheetRow& row) { return row.cells.size() == rows[0].cells.size(); });
  if (ragged) return 3 * std::ranges::count_if(columns, &Column::holds_words) > 2 * std::ssize(columns);
  return columns.size() > 3 && std::ranges::all_of(columns, &Column::holds_words) && 4 * words.size() >= 3 * filled;
}

/// How many words the rows hold if only spaces part them. None unless that is far more than their cells hold.
std::size_t words_between_spaces(Rows rows, const LanguageFolder& language, std::size_t in_cells) {
  std::size_t tokens = 0;
  std::size_t words = 0;
  for (const SheetRow& row : rows) {
    if (is_sentence(row)) continue;
    for (const std::string& cell : row.cells) {
      const std::string line = tidy_line(cell);
      for (const std::string_view token : split(line, ' ')) {
        tokens += bare_text(token).empty() ? 0 : 1;
        words += word_in(token, language) ? 1 : 0;
      }
    }
  }
  const bool is_spaced = std::cmp_greater_equal(words, fewest_cards) && words > 4 * in_cells && 5 * words >= 4 * tokens;
  return is_spaced ? words : 0;
}

// A header may also name the column of the other language.
std::vector<int> named_columns(Rows headings, const std::vector<Column>& columns, const Languages& languages) {
  std::vector<int> named;
  if (headings.empty() || filled_cells(headings.back()) < 2) return named;
  const std::vector<std::string>& cells = headings.back().cells;
  for (std::size_t at = 0; at < std::min(cells.size(), columns.size()); ++at) {
    if (names_words(cells[at], languages) && !columns[at].words.empty()) named.push_back(static_cast<int>(at) + 1);
  }
  return named;
}

std::vector<int> likely_columns(Rows body, const std::vector<Column>& columns) {
  const auto words_in = [](const Column& one) { return one.words.size(); };
  const std::size_t most = words_in(*std::ranges::max_element(columns, {}, words_in));
  // What follows a dash or a colon explains the word before it.
  if (std::ranges::any_of(body, &SheetRow::is_defined) && 2 * words_in(columns[0]) > most) return {1};
  if (is_running_list(body, columns)) return {};

  std::vector<int> numbers;
  for (std::size_t at = 0; at < columns.size(); ++at) {
    if (columns[at].is_a_list() || 5 * words_in(columns[at]) > 3 * most) numbers.push_back(static_cast<int>(at) + 1);
  }
  return numbers;
}

Refusal which_of(const std::vector<int>& numbers, const std::vector<Column>& columns) {
  std::vector<std::string> samples;
  samples.reserve(numbers.size());
  for (const int number : numbers)
    samples.push_back(fmt::format("{}", fmt::join(columns[static_cast<std::size_t>(number) - 1].samples, ", ")));
  return refuse("which_column")
      .with("columns", fmt::format("{}", fmt::join(numbers, ",")))
      .with("samples", fmt::format("{}", fmt::join(samples, "\n")));
}

std::vector<ColumnSource> sources_of(const Layout& layout, Rows headings, const std::vector<Column>& columns) {
  std::vector<ColumnSource> sources;
  for (std::size_t at = 0; at < columns.size(); ++at) {
    if (columns[at].filled == 0) continue;
    const bool headed = !headings.empty() && filled_cells(headings.back()) > 1 && at < headings.back().cells.size();
    const int number = static_cast<int>(at) + 1;
    sources.push_back({number, headed ? shortened(tidy_line(headings.back().cells[at]), longest_heading) : "",
                       columns[at].samples, !layout.doubt && layout.uses(number)});
  }
  return sources;
}

}  // namespace

bool is_sentence(const SheetRow& row) {
  const std::u32string text = from_utf8(tidy_line(fmt::format("{}", fmt::join(row.cells, " "))));
  return !text.empty() && is_capital(text[0]) && contains(std::u32string_view(U".!?"), text.back()) &&
         std::ranges::count(text, U' ') >= 2;
}

Layout layout_of(const Sheet& sheet, const Languages& languages, const Language& language,
                 const std::vector<int>& chosen, bool may_have_headings) {
  Layout layout;
  const Rows sample = Rows(sheet).first(std::min(sheet.size(), rows_sampled));
  layout.headings = may_have_headings ? headings_in(sample, languages, languages[language]) : 0;
  const Rows headings = sample.first(layout.headings);
  Sheet body(sample.begin() + std::ssize(headings), sample.end());
  std::erase_if(body, [&](const SheetRow& row) {
    return is_section(row) || is_label(row, languages) || repeats_header(row, headings, languages);
  });
  layout.may_be_titled = headings.empty() && !body.empty() && stands_out(body[0], Rows(body).subspan(1));
  const std::vector<Column> columns = columns_of(body, languages[language]);

  if (!chosen.empty()) {
    if (!contains(chosen, 0)) layout.columns = chosen;
  } else if (body.size() >= 2 && columns.size() >= 2) {
    layout.columns = named_columns(headings, columns, languages);
    if (layout.columns.empty()) {
      layout.columns = likely_columns(body, columns);
      if (layout.columns.size() > 1) layout.doubt = which_of(layout.columns, columns);
    }
  }

  for (const Column& column : columns) layout.words += column.words.size();
  const std::size_t spaced =
      chosen.empty() || layout.columns.empty() ? words_between_spaces(body, languages[language], layout.words) : 0;
  // Beside a column of words, sentences explain them, however many words of their own they have.
  const auto is_a_long_list = [](const Column& one) { return one.is_a_list() && one.words.size() >= shortest_list; };
  const bool explained =
      std::ranges::any_of(body, &SheetRow::is_defined) || std::ranges::any_of(columns, is_a_long_list);
  if (spaced > 0 && !explained) layout = {.headings = layout.headings, .by_spaces = true, .words = spaced};
  layout.holds_a_list = layout.words >= shortest_list && 2 * layout.words >= body.size();
  layout.sources = sources_of(layout, headings, columns);
  return layout;
}

}  // namespace railhead::brain_train
