#include "cli/commands.hpp"
#include "cli/lines.hpp"
#include "games/brain_train/making/bot_lines.hpp"
#include "games/brain_train/making/deck.hpp"
#include "platform/paths.hpp"

namespace railhead::cli {
namespace {

std::optional<brain_train::CardLengths> lengths_if_given(const std::string& letters) {
  if (letters.empty()) return std::nullopt;
  return brain_train::lengths_in(letters);
}

std::vector<Word> words_of(const std::string& deck_file, const Languages& languages, const Language& language) {
  ContentFile file = content_file_at(path_named(deck_file));
  file.language = language;
  return brain_train::read_deck(file, languages).words;
}

}  // namespace

int guess(const Language& language, const std::string& letters) {
  const Languages languages = languages_with(language);
  const brain_train::Referee referee(lexicon_of(languages[language]));
  const auto lengths = lengths_if_given(letters);
  return answer_each_line([&](const Fields& fields) { return guess_line(referee, fields, lengths); });
}

int clue(const Language& language, const std::string& letters, const std::string& deck_file) {
  const Languages languages = languages_with(language);
  const brain_train::Referee referee(lexicon_of(languages[language]));
  const auto lengths = lengths_if_given(letters);
  const std::vector<Word> deck = deck_file.empty() ? std::vector<Word>{} : words_of(deck_file, languages, language);
  Chance chance = Chance::seeded(0);
  return answer_each_line([&](const Fields& fields) { return clue_line(referee, fields, chance, lengths, deck); });
}

}  // namespace railhead::cli
