#include "games/brain_train/making/bot_lines.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "games/brain_train/bots/driver.hpp"
#include "games/brain_train/making/deck.hpp"
#include "games/brain_train/rules/steps.hpp"
#include "text/tidy.hpp"

namespace railhead::brain_train {
namespace {

Cells cells_in(std::string_view field, const Alphabet& alphabet) {
  const Word typed = with_look_alikes_replaced(tidy_letters(field, alphabet), alphabet);
  Cells cells;
  if (typed.empty() || typed.size() > cells.size()) throw BadInput("expected up to 14 cells, with _ for a closed one");
  for (std::size_t at = 0; at < typed.size(); ++at) {
    if (typed.spelling()[at] == U'_') continue;
    if (!alphabet.has(typed.spelling()[at]))
      throw BadInput(fmt::format("cell {} is neither _ nor a letter of --lang {}", at + 1, alphabet.language.code));
    cells[at] = OpenCell{alphabet.letter_at(typed, at), OpenedBy::association};
  }
  return cells;
}

/// A row is as long as the deck's longest word, so one of more than seven cells shows the house rule.
CardLengths lengths_for_row(std::string_view field, const Alphabet& alphabet) {
  const auto cells = static_cast<int>(tidy_letters(field, alphabet).size());
  return cells > longest_word ? CardLengths{shortest_house_word, cells} : CardLengths{};
}

std::vector<Word> words_in(std::string_view field, const Alphabet& alphabet) {
  std::vector<Word> words;
  for (const std::string_view typed : split(field, ' ')) {
    if (Word word = tidy_word(typed, alphabet); !word.empty()) words.push_back(std::move(word));
  }
  return words;
}

}  // namespace

Word one_word(std::string_view typed, const Alphabet& alphabet, std::string_view what) {
  Word word = tidy_word(typed, alphabet);
  if (check_word(word))
    throw BadInput(fmt::format("the {} must be one word of up to {} letters", what, longest_association));
  return word;
}

std::string guess_line(const Referee& referee, std::span<const std::string_view> fields,
                       std::optional<CardLengths> lengths) {
  if (fields.size() < 2) throw BadInput("expected the cells, a tab and the associations");
  const Alphabet& alphabet = referee.lexicon().alphabet();
  const Puzzle puzzle{cells_in(fields[0], alphabet), words_in(fields[1], alphabet),
                      words_in(fields.size() > 2 ? fields[2] : "", alphabet),
                      lengths.value_or(lengths_for_row(fields[0], alphabet))};
  std::vector<std::string> answers;
  for (const WordGuess& one : best_guesses(referee, puzzle, Level::strong)) answers.push_back(one.word.utf8());
  return fmt::format("{}", fmt::join(answers, " "));
}

std::string clue_line(const Referee& referee, std::span<const std::string_view> fields, Chance& chance,
                      std::optional<CardLengths> lengths, std::span<const Word> deck) {
  const Alphabet& alphabet = referee.lexicon().alphabet();
  const Definition plain{.path = {.stations = {Station{}}}, .alphabet = std::make_shared<const Alphabet>(alphabet)};
  Task task{one_word(fields[0], alphabet, "secret")};
  if (const auto fault = fault_in_card(task.secret, alphabet, lengths.value_or(house_lengths)))
    throw BadInput("the secret cannot be a card: " + in_english(*fault));
  task.topic = sample_of(deck);
  task.board.lengths = lengths.value_or(lengths_of({task.secret}));

  std::vector<std::string> turns;
  while (std::ssize(turns) < max_attempts) {
    task.openings = openings_for_association(plain, {.secret = task.secret, .cells = task.board.cells});
    const auto next = choose_association(referee, task, Level::strong, chance);
    if (!next) throw BadInput("the driver knows no word to give for this secret");
    turns.push_back(fmt::format("{}\t{}", next->cell ? index(*next->cell) + 1 : 0, next->word.utf8()));
    task.board = with_clue(referee, task, *next);
  }
  return fmt::format("{}", fmt::join(turns, "\t"));
}

}  // namespace railhead::brain_train
