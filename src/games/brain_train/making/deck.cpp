#include "games/brain_train/making/deck.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "content/encodings.hpp"
#include "content/files.hpp"
#include "content/structured.hpp"
#include "content/toml.hpp"
#include "games/brain_train/making/cells.hpp"
#include "games/brain_train/making/collector.hpp"
#include "games/brain_train/rules/station.hpp"
#include "text/tidy.hpp"
#include "text/utf8.hpp"

namespace railhead::brain_train {
namespace {

constexpr std::size_t bytes_sampled = 8 << 10;
constexpr std::size_t longest_name = 60;

/// The runs of letters that the text begins with.
std::vector<Word> runs_of_letters(std::string_view text, std::size_t shortest) {
  std::u32string letters = from_utf8(text.substr(0, bytes_sampled));
  std::ranges::replace_if(letters, std::not_fn(is_letter), U' ');
  const std::string spaced = to_utf8(letters);
  std::vector<Word> words;
  for (const std::string_view run : split(spaced, ' ')) {
    if (from_utf8(run).size() >= shortest) words.push_back(lower_case(run));
  }
  return words;
}

/// The reading with the most real words.
std::string best_reading(const ContentFile& file, const Languages& languages) {
  std::vector<std::string> readings = readings_of(file.bytes, file.name);
  if (readings.size() == 1) return std::move(readings.front());
  const auto is_real = [&](const Word& word) {
    return std::ranges::any_of(languages.all(), [&](const LanguageFolder& one) {
      return (one.lexicon || one.alphabet.language == file.language) && is_real_word(word, one);
    });
  };
  const auto real_words = [&](const std::string& text) {
    return std::ranges::count_if(runs_of_letters(text, shortest_word), is_real);
  };
  return std::move(*std::ranges::max_element(readings, {}, real_words));
}

/// The value of an opening line such as "# name = Animals".
std::string setting(std::string_view text, std::string_view key) {
  for (const std::string_view line : split(text.substr(0, bytes_sampled), '\n')) {
    if (!line.starts_with('#')) break;
    const std::size_t equals = line.find('=');
    if (equals != line.npos && tidy_line(line.substr(1, equals - 1)) == key) return tidy_line(line.substr(equals + 1));
  }
  return "";
}

/// What the user has chosen, or else what the list says of itself.
CardLengths letters_for(const ContentFile& file, std::string_view text) {
  const std::string range = file.letters.empty() ? setting(text, "letters") : file.letters;
  return range.empty() ? CardLengths{} : lengths_in(range);
}

/// The language whose letters write the most different words. Those that open a row, or fill a cell alone, count most:
/// a definition may be in another language. Stray accents do not count, so an English list with "café" stays English.
Language language_of(const Book& book, const Languages& languages) {
  constexpr int opening_weight = 30;
  constexpr int lone_weight = 20;
  std::map<std::u32string, int> weights;
  std::size_t bytes = 0;
  for (const BookSheet& sheet : book) {
    for (const SheetRow& row : sheet.rows) {
      if (bytes > bytes_sampled || sheet.hidden || row.is_heading) continue;
      for (const std::string& cell : row.cells) {
        const std::vector<Word> words = runs_of_letters(cell, shortest_house_word);
        const int weight = &cell == row.cells.data() ? opening_weight : words.size() == 1 ? lone_weight : 1;
        for (const Word& word : words) weights[word.spelling()] = std::max(weights[word.spelling()], weight);
        bytes += cell.size();
      }
    }
  }
  const auto weight_written = [&](const LanguageFolder& language) {
    int total = 0;
    for (const auto& [word, weight] : weights) {
      if (language.alphabet.can_write(tidy_word(to_utf8(word), language.alphabet))) total += weight;
    }
    return total;
  };
  return std::ranges::max_element(languages.all(), {}, weight_written)->alphabet.language;
}

Book book_in(const ContentFile& file, const std::string& text, const Languages& languages) {
  const SheetLimits limits = file.upload ? upload_limits : SheetLimits{};
  if (is_archive(file.bytes)) return sheets_in_workbook(file.bytes, file.name, limits);
  if (auto structured = sheet_in_structured_text(text, file.name, limits)) return {{.rows = std::move(*structured)}};
  return {{.rows = sheet_in_text(with_separators_put_in(without_markup(text), languages), file.name, limits)}};
}

/// Those that the user chose, or else each visible one that holds a list, or else the likeliest.
std::vector<bool> sheets_to_use(const ContentFile& file, const std::vector<Layout>& layouts, const Book& book) {
  std::vector<bool> used(book.size());
  for (const int number : file.sheets) {
    if (number < 1 || number > std::ssize(book))
      throw BadInput(fmt::format("{}: there is no sheet {}; it has {}", file.name, number, book.size()));
    used[static_cast<std::size_t>(number) - 1] = true;
  }
  if (!file.sheets.empty() || book.empty()) return used;

  for (std::size_t at = 0; at < book.size(); ++at) used[at] = !book[at].hidden && layouts[at].holds_a_list;
  if (contains(used, true)) return used;
  const auto likeliness = [&](std::size_t at) { return std::pair(!book[at].hidden, layouts[at].words); };
  std::size_t best = 0;
  for (std::size_t at = 1; at < book.size(); ++at) best = likeliness(at) > likeliness(best) ? at : best;
  used[best] = true;
  return used;
}

}  // namespace

Deck read_deck(const ContentFile& file, const Languages& languages) {
  const std::string text = is_archive(file.bytes) ? "" : best_reading(file, languages);
  const std::string format = setting(text, "format");
  if (!format.empty() && format != std::to_string(content_format))
    throw BadInput(file.name + ": this deck was made by a newer Railhead; upgrade to open it", Flaw::newer_format);
  const Book book = book_in(file, text, languages);

  Deck deck{shortened(file.title.empty() ? setting(text, "name") : tidy_line(file.title), longest_name)};
  deck.letters = letters_for(file, text);
  const std::string stated = setting(text, "language");
  if (file.language) {
    deck.language = *file.language;
  } else {
    deck.language = is_language_code(stated) ? Language{stated} : language_of(book, languages);
  }

  const std::vector<int> chosen = file.columns.empty() && file.column ? std::vector{*file.column} : file.columns;
  std::vector<Layout> layouts;
  layouts.reserve(book.size());
  for (const BookSheet& sheet : book)
    layouts.push_back(layout_of(sheet.rows, languages, deck.language, chosen, format.empty()));
  const std::vector<bool> used = sheets_to_use(file, layouts, book);
  for (std::size_t at = 0; at < book.size(); ++at) {
    deck.sources.push_back({book[at].name, book[at].hidden, book[at].too_large, used[at], layouts[at].sources});
    if (used[at] && !deck.fault) deck.fault = layouts[at].doubt;
  }
  if (deck.fault) return deck;

  Collector collector(deck, languages);
  if (file.upload) collector.stop_after(std::size_t{2} * most_cards);
  for (std::size_t at = 0; at < book.size(); ++at) {
    if (used[at]) collector.take_sheet(book[at], layouts[at]);
  }
  for (std::size_t at = 0; at < book.size(); ++at) collector.report_passed_over(book[at], layouts[at], used[at]);
  if (std::ssize(deck.words) < fewest_cards) deck.fault = refuse("too_few_words").with("needed", fewest_cards);
  return deck;
}

MaybeRefusal fault_in_card(const Word& word, const Alphabet& alphabet, CardLengths letters) {
  if (!word.is_one_word() || word.letter_count() != std::ssize(word)) return refuse("not_a_word");
  if (!alphabet.can_write(word)) return refuse("wrong_script");
  if (!letters.allow(word.letter_count())) {
    return refuse("wrong_length")
        .with("letters", word.letter_count())
        .with("shortest", letters.shortest)
        .with("longest", letters.longest);
  }
  return allowed;
}

Deck read_clean_deck(const ContentFile& file, const Alphabet& alphabet) {
  const std::string text = as_text(file.bytes, file.name);
  Deck deck{.name = setting(text, "name"), .language = alphabet.language, .letters = letters_for(file, text)};
  bool for_children = false;
  for (const SheetRow& row : sheet_in_text(text, file.name)) {
    if (is_section(row)) {
      for_children = row.cells[0] == "[children]";
      continue;
    }
    const Word word = tidy_word(row.cells[0], alphabet);
    if (const auto fault = fault_in_card(word, alphabet, deck.letters))
      throw BadInput(fmt::format("{}:{}: {}", file.name, row.line, in_english(*fault)));
    deck.words.push_back(word);
    if (for_children) deck.for_children.push_back(word);
  }
  return deck;
}

std::string write_deck(const Deck& deck, const Languages& languages) {
  std::string text = fmt::format("# format = {}\n", content_format);
  if (!deck.name.empty()) text += fmt::format("# name = {}\n", deck.name);
  // The letters alone tell only the languages that have a lexicon apart.
  if (!languages[deck.language].lexicon) text += fmt::format("# language = {}\n", deck.language.code);
  if (deck.letters != CardLengths{}) text += fmt::format("# letters = {}\n", as_range(deck.letters));
  for (const Word& word : deck.words) text.append(word.utf8()).append("\n");
  return text;
}

std::string in_english(const Refusal& why) {
  return word_refusal(why, {
                               {"wrong_length", "its length is {letters}; a card has {shortest} to {longest} letters"},
                               {"repeat", "a repeat of line {first_line}"},
                               {"wrong_script", "the wrong script: not in the letters of the deck's language"},
                               {"not_a_word", "not one word of letters only"},
                               {"heading", "a title or header"},
                               {"synonym", "only the first word of a cell is taken"},
                               {"other_column", "it is in column {column}; choose that with --column"},
                               {"other_sheet", "it is on sheet {sheet}; choose that with --sheet"},
                               {"not_in_dictionary", "the dictionary lacks it"},
                               {"maybe_title", "it may be the list's title"},
                               {"not_a_noun", "it is not a noun"},
                               {"hard_for_bots", "bots will play it badly"},
                               {"too_few_words", "too few words: a game needs at least {needed}"},
                               {"too_many_words", "too many words: a table takes at most {limit}"},
                               {"which_column",
                                "columns {columns} could each be the list; choose one with --column, or all with "
                                "--column 0. They begin:\n{samples}"},
                           });
}

}  // namespace railhead::brain_train
