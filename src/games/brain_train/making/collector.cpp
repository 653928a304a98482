#include "games/brain_train/making/collector.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "games/brain_train/making/cells.hpp"
#include "text/tidy.hpp"
#include "text/utf8.hpp"

namespace railhead::brain_train {
namespace {

constexpr std::size_t longest_remark = 60;

MaybeRefusal warning_for(const Word& word, const Lexicon& lexicon) {
  if (lexicon.readings(word).empty()) return refuse("not_in_dictionary");
  if (!lexicon.classes_of(word).noun) return refuse("not_a_noun");
  const auto term = lexicon.term_of(word);
  if (!term || !lexicon.is_concept(*term)) return refuse("hard_for_bots");
  if (CardLengths{}.allow(word.letter_count()) && index(*term) >= lexicon.nouns().size())
    return refuse("hard_for_bots");
  return allowed;
}

}  // namespace

bool Collector::is_heading(const Sheet& rows, std::size_t at, const Layout& layout) const {
  return at < layout.headings || is_label(rows[at], languages_) ||
         repeats_header(rows[at], Rows(rows).first(layout.headings), languages_);
}

void Collector::take_sheet(const BookSheet& sheet, const Layout& layout) {
  sheet_name_ = sheet.name;
  for (std::size_t at = 0; at < sheet.rows.size(); ++at) {
    const SheetRow& row = sheet.rows[at];
    const std::size_t words_before = deck_.words.size();
    if (is_heading(sheet.rows, at, layout)) {
      drop_row(row, refuse("heading"));
    } else {
      take_row(row, layout);
    }
    if (at == 0 && layout.may_be_titled && deck_.words.size() > words_before)
      deck_.warnings.insert(deck_.warnings.begin(),
                            {row.line, deck_.words[words_before].utf8(), refuse("maybe_title"), sheet_name_});
  }
}

void Collector::take_row(const SheetRow& row, const Layout& layout) {
  const bool is_prose = layout.by_spaces && is_sentence(row);
  const bool lacks_the_columns = !layout.columns.empty() && std::ranges::min(layout.columns) > std::ssize(row.cells);
  if (is_section(row)) {
    for_children_ = same_but_for_case(tidy_line(row.cells[0]), "[children]");
  } else if (is_prose || lacks_the_columns) {
    drop_row(row, refuse("not_a_word"));
  } else if (layout.columns.empty()) {
    for (const std::string& cell : row.cells) take_list(row.line, cell, layout.by_spaces);
  } else {
    for (std::size_t at = 0; at < row.cells.size(); ++at) {
      if (layout.uses(static_cast<int>(at) + 1)) take_first_synonym(row.line, row.cells[at]);
    }
  }
}

void Collector::take_list(int line, std::string cell, bool by_spaces) {
  const auto separates = [&](char mark) {
    return mark == ';' || mark == '\t' || mark == '\n' || (by_spaces && mark == ' ');
  };
  std::ranges::replace_if(cell, separates, ',');
  for (const std::string_view item : split(cell, ',')) take_first_synonym(line, item);
}

void Collector::take_first_synonym(int line, std::string_view cell) {
  const std::vector<std::string> synonyms = synonyms_in(cell);
  take(line, synonyms.front());
  for (const std::string& other : std::span(synonyms).subspan(1)) pass_over(line, other, refuse("synonym"));
}

Word Collector::word_in(std::string_view bare) const {
  return with_look_alikes_replaced(tidy_word(bare, alphabet_), alphabet_);
}

// "meat" and "сахар" are made of look-alike letters, but are no slip of the keyboard.
bool Collector::is_foreign(const Word& typed, const Word& tidied) const {
  if (!tidied.is_one_word() ||
      std::ranges::any_of(typed.spelling(), [&](char32_t point) { return alphabet_.has(point); }))
    return false;
  const auto knows_it = [&](const LanguageFolder& other) { return other.lexicon && other.lexicon->term_of(typed); };
  return !language_.lexicon || !is_real_word(tidied, language_) || std::ranges::any_of(languages_.all(), knows_it);
}

void Collector::take(int line, std::string_view cell) {
  if (deck_.words.size() + deck_.dropped.size() - passed_over_.size() >= most_items_)
    throw BadInput("too many words", Flaw::too_large);
  if (cell.empty()) return;
  const std::string text = bare_text(cell, language_.lists);
  const Word word = word_in(text);
  if (word.empty()) return;
  if (is_foreign(lower_case(text), word)) return drop(line, cell, refuse("wrong_script"));
  if (auto fault = fault_in_card(word, alphabet_, deck_.letters)) return drop(line, cell, std::move(*fault));
  const auto [earlier, fresh] = first_lines_.try_emplace(alphabet_.key(word), line);
  if (!fresh) return drop(line, cell, refuse("repeat").with("first_line", earlier->second));

  MaybeRefusal warning = language_.lexicon ? warning_for(word, *language_.lexicon) : allowed;
  if (warning) deck_.warnings.push_back({line, word.utf8(), std::move(*warning), sheet_name_});
  deck_.words.push_back(word);
  if (for_children_) deck_.for_children.push_back(word);
}

void Collector::drop(int line, std::string_view text, Refusal why) {
  deck_.dropped.push_back({line, shortened(tidy_line(text), longest_remark), std::move(why), sheet_name_});
}

void Collector::drop_row(const SheetRow& row, Refusal why) {
  drop(row.line, fmt::format("{}", fmt::join(row.cells, " ")), std::move(why));
}

void Collector::pass_over(int line, std::string_view cell, const Refusal& why) {
  if (passed_over_.size() >= most_items_) return;
  const Word word = tidy_word(bare_text(cell, language_.lists), alphabet_);
  if (word.empty() || fault_in_card(word, alphabet_, deck_.letters)) return;
  const std::u32string key = alphabet_.key(word);
  if (!first_lines_.contains(key) && passed_over_.insert(key).second) drop(line, cell, why);
}

void Collector::report_passed_over(const BookSheet& sheet, const Layout& layout, bool taken) {
  sheet_name_ = sheet.name;
  ++sheets_reported_;
  for (std::size_t at = 0; at < sheet.rows.size(); ++at) {
    if (taken && (layout.columns.empty() || is_heading(sheet.rows, at, layout))) continue;
    const SheetRow& row = sheet.rows[at];
    for (int column = 1; column <= std::ssize(row.cells); ++column) {
      if (taken && layout.uses(column)) continue;
      const Refusal why =
          taken ? refuse("other_column").with("column", column) : refuse("other_sheet").with("sheet", sheets_reported_);
      for (const std::string& one : synonyms_in(row.cells[static_cast<std::size_t>(column) - 1]))
        pass_over(row.line, one, why);
    }
  }
}

}  // namespace railhead::brain_train
