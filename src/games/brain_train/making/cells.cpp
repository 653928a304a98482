#include "games/brain_train/making/cells.hpp"

#include <algorithm>

#include "core/few.hpp"
#include "games/brain_train/rules/card_lengths.hpp"
#include "text/tidy.hpp"
#include "text/utf8.hpp"

namespace railhead::brain_train {
namespace {

using Text = std::u32string_view;

constexpr std::size_t lines_sampled = 300;
constexpr std::size_t fewest_in_a_row = 3;

bool is_digit(char32_t point) { return point >= U'0' && point <= U'9'; }
bool is_cyrillic(char32_t point) { return point >= U'\u0400' && point <= U'\u04FF'; }

/// Whether a letter stands on each side of the place, and they are of different alphabets.
bool alphabet_changes_at(Text text, std::size_t at) {
  return is_letter(text[at - 1]) && is_letter(text[at + 1]) && is_cyrillic(text[at - 1]) != is_cyrillic(text[at + 1]);
}

/// As in #N/A, #NAME? and #ЗНАЧ!.
bool is_spreadsheet_error(Text text) {
  const auto is_small = [](char32_t point) { return is_letter(point) && !is_capital(point); };
  const bool ends_so = text.ends_with(U'!') || text.ends_with(U'?') || text.find(U'/') != Text::npos;
  return text.starts_with(U'#') && ends_so && std::ranges::none_of(text, is_small);
}

/// Whether the text begins with a part of speech, a level such as B1, or a transcription between slashes.
bool begins_with_grammar(Text text) {
  constexpr std::size_t longest_abbreviation = 5;
  const Text first = text.substr(0, text.find_first_of(U" ,"));
  const bool is_level = first.size() == 2 && contains(Text(U"ABCАВС"), first[0]) && is_digit(first[1]);
  const std::size_t stop = first.find(U'.');
  const bool is_abbreviation =
      stop != Text::npos && stop > 0 && stop <= longest_abbreviation &&
      contains(std::array<Text, 22>{U"n",   U"v",  U"adj",    U"adv", U"prep", U"pron", U"conj", U"det",
                                    U"num", U"pl", U"exclam", U"сущ", U"гл",   U"глаг", U"прил", U"нар",
                                    U"м",   U"ж",  U"ср",     U"мн",  U"m",    U"f"},
               first.substr(0, stop));
  const bool is_transcription = first.size() > 2 && first[0] == U'/' && text.find(U'/', 1) != Text::npos;
  return is_level || is_abbreviation || is_transcription ||
         contains(std::array<Text, 12>{U"n", U"v", U"adj", U"adv", U"noun", U"verb", U"adjective", U"adverb", U"сущ",
                                       U"существительное", U"глагол", U"прилагательное"},
                  first);
}

/// The place of the first space after a word at which `begins_note` holds for the rest, or npos.
template <class BeginsNote>
std::size_t space_before(Text text, BeginsNote begins_note) {
  const auto first_letter = static_cast<std::size_t>(std::ranges::find_if(text, is_letter) - text.begin());
  for (std::size_t at = text.find(U' ', first_letter); at != Text::npos; at = text.find(U' ', at + 1)) {
    if (at + 1 < text.size() && begins_note(text.substr(at + 1))) return at;
  }
  return Text::npos;
}

/// Where a line's note begins, unless the line has a separator of its own before that.
std::size_t space_before_note(Text line) {
  const auto first_letter = std::ranges::find_if(line, is_letter);
  if (line.starts_with(U'#') || first_letter == line.end()) return Text::npos;
  const std::size_t space = space_before(line, [&](Text rest) {
    const bool is_translation = is_letter(rest[0]) && is_cyrillic(rest[0]) != is_cyrillic(*first_letter);
    // Not the 1 of "Week 1:", nor the 2 of "1. apple 2. bread".
    const bool is_count = is_digit(rest[0]) && !contains(Text(U":.)"), rest.substr(0, rest.find(U' ')).back());
    return is_count || is_translation || rest[0] == U'[' || begins_with_grammar(rest);
  });
  const Text word = line.substr(0, space);
  const bool is_separated = word.find_first_of(U"\t;|,:—–") != Text::npos || word.find(U" -") != Text::npos;
  return is_separated || line.find(U'\t') != Text::npos ? Text::npos : space;
}

/// In "apple яблоко mouse мышь", puts a tab wherever the alphabet changes after the first one.
void part_later_pairs(std::u32string& line, std::size_t first_tab) {
  if (!alphabet_changes_at(line, first_tab)) return;
  for (std::size_t at = first_tab + 2; at + 1 < line.size(); ++at) {
    if (line[at] == U' ' && alphabet_changes_at(line, at)) line[at] = U'\t';
  }
}

/// "apple 120", "apple n." or "apple яблоко".
std::u32string part_note(std::u32string line) {
  const std::size_t space = space_before_note(line);
  if (space == Text::npos) return line;
  line[space] = U'\t';
  part_later_pairs(line, space);
  return line;
}

/// "apple-яблоко", but not "ice-cream".
std::u32string part_at_hyphen(std::u32string line) {
  for (std::size_t at = 1; at + 1 < line.size(); ++at) {
    if (line[at] == U'-' && alphabet_changes_at(line, at)) return line.replace(at, 1, U" - ");
  }
  return line;
}

/// The place of the colon in a line that has a label, and after it only spaces between its words, or npos.
std::size_t colon_after_label(Text line) {
  const std::size_t colon = line.find(U": ");
  const bool is_labelled = colon != Text::npos && is_letter(line[0]);
  return is_labelled && line.find_first_of(U"\t,;.-—–([", colon) == Text::npos ? colon : Text::npos;
}

bool is_only_noun(const Word& word, const LanguageFolder& language) {
  if (!language.lexicon || word.letter_count() < shortest_house_word || !language.alphabet.can_write(word))
    return false;
  const WordClasses classes = language.lexicon->classes_of(word);
  return classes.noun && !classes.adjective && language.lexicon->term_of(word);
}

bool are_mostly_nouns(std::span<const std::string_view> words, const LanguageFolder& language) {
  const auto is_noun = [&](std::string_view text) {
    return is_only_noun(tidy_word(text, language.alphabet), language);
  };
  return 4 * std::ranges::count_if(words, is_noun) >= 3 * std::ssize(words);
}

/// "Week 1: apple bread horse", or "Food: apple bread lemon". A definition looks the same, but has other parts of
/// speech.
bool is_labelled_row(Text line, const Languages& languages) {
  const std::size_t colon = colon_after_label(line);
  if (colon == Text::npos) return false;
  if (is_digit(line[colon - 1])) return true;
  const std::string rest = tidy_line(to_utf8(line.substr(colon + 2)));
  const std::vector<std::string_view> words = split(rest, ' ');
  if (words.size() < fewest_in_a_row || !is_capital(line[0])) return false;
  const std::string initial = to_utf8(line.substr(0, 1));
  return std::ranges::any_of(languages.all(), [&](const LanguageFolder& language) {
    return language.alphabet.can_write(tidy_word(initial, language.alphabet)) && are_mostly_nouns(words, language);
  });
}

std::u32string part_labelled_row(std::u32string line) {
  const std::size_t colon = colon_after_label(line);
  if (colon != Text::npos) std::ranges::replace(std::span(line).subspan(colon + 2), U' ', U',');
  return line;
}

template <class Holds>
bool holds_for_most(std::span<const std::string_view> lines, Holds holds) {
  int filled = 0;
  int held = 0;
  for (const std::string_view line : lines.first(std::min(lines.size(), lines_sampled))) {
    if (!is_filled(line) || line.starts_with('#')) continue;
    filled += 1;
    held += holds(from_utf8(line)) ? 1 : 0;
  }
  return 2 * held > filled;
}

std::string with_each_line(std::span<const std::string_view> lines, std::u32string (*change)(std::u32string)) {
  std::string text;
  for (const std::string_view line : lines) text.append(to_utf8(change(from_utf8(line)))).append("\n");
  return text;
}

}  // namespace

bool is_filled(std::string_view cell) { return !tidy_line(cell).empty(); }

std::ptrdiff_t filled_cells(const SheetRow& row) { return std::ranges::count_if(row.cells, is_filled); }

std::string bare_text(std::string_view cell, const ListWords& words) {
  constexpr Text after = U" .,;:!?…*_\"'`«»“”„‘’";
  std::u32string text = from_utf8(tidy_line(cell.substr(0, cell.find(" #"))));
  if (is_spreadsheet_error(text)) return "";
  const auto drop_marks = [&] { text.erase(text.begin(), std::ranges::find_if(text, is_letter)); };
  const auto cut_at = [&](std::size_t place) { text.resize(std::min(place, text.size())); };
  drop_marks();
  // A letter that numbers the item or ticks its box.
  if (text.size() > 3 && contains(Text(U").]"), text[1])) text.erase(0, 2);
  drop_marks();
  cut_at(text.find_first_of(U"(["));
  cut_at(space_before(text, [](Text rest) {
    return begins_with_grammar(rest) || rest.starts_with(U"- ") || contains(Text(U"–—="), rest[0]);
  }));
  text.erase(text.find_last_not_of(after) + 1);

  const std::size_t space = text.find(U' ');
  const bool two_words = space != Text::npos && text.find(U' ', space + 1) == Text::npos;
  if (two_words && contains(words.articles, lower_case(to_utf8(text.substr(0, space))).utf8()))
    text.erase(0, space + 1);
  drop_marks();
  return to_utf8(text);
}

std::vector<std::string> synonyms_in(std::string_view cell) {
  if (cell.find_first_of(",;/\n") == std::string_view::npos) return {std::string(cell)};
  std::string lines(cell);
  std::ranges::replace(lines, '\n', ',');
  std::string text = bare_text(lines);
  std::ranges::replace_if(text, [](char mark) { return mark == ';' || mark == '/'; }, ',');
  const std::vector<std::string_view> parts = split(text, ',');
  if (parts.size() < 2) return {std::string(cell)};
  return {parts.begin(), parts.end()};
}

std::string with_separators_put_in(std::string_view text, const Languages& languages) {
  const std::vector<std::string_view> lines = split(text, '\n');
  for (const auto separate : {part_at_hyphen, part_note}) {
    if (holds_for_most(lines, [&](const std::u32string& line) { return separate(line) != line; }))
      return with_each_line(lines, separate);
  }
  if (holds_for_most(lines, [&](Text line) { return is_labelled_row(line, languages); }))
    return with_each_line(lines, part_labelled_row);
  return std::string(text);
}

bool is_real_word(const Word& word, const LanguageFolder& language) {
  return language.alphabet.can_write(word) && (!language.lexicon || !language.lexicon->readings(word).empty());
}

}  // namespace railhead::brain_train
