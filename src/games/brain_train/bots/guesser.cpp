#include "games/brain_train/bots/guesser.hpp"

#include <algorithm>
#include <cmath>

#include "core/few.hpp"

namespace railhead::brain_train {
namespace {

constexpr std::size_t guesses_kept = 10;

/// A weaker bot has a person's faults: it clings to the latest association, thinks of everyday words first, and is
/// less sure of which of its thoughts is best.
struct GuesserSkill {
  float earlier_clue_weight;
  float latest_clue_weight;
  float common_word_bias;  ///< Even the strong bot has some: a miss with a rare noun looks like a fault.
  /// The power to which chances are raised before one is drawn. Without one, the best is taken.
  std::optional<float> decisiveness;
};
constexpr std::array<GuesserSkill, 3> guesser_skills{
    {{0.3F, 0.6F, 1.2F, 1.0F}, {0.7F, 0.8F, 0.7F, 1.6F}, {1, 1, 0.5F, std::nullopt}}};

bool breaks_the_rules(const Referee& referee, const Word& noun, const Puzzle& puzzle) {
  return std::ranges::any_of(puzzle.associations, [&](const Word& association) {
    return referee.mark(noun, association).right || referee.roots().listed_kinship(noun, association).has_value();
  });
}

bool shows_cells(const Alphabet& alphabet, const Word& word, const Cells& cells) {
  for (std::size_t at = 0; at < cells.size(); ++at) {
    if (cells[at] && (at >= word.size() || alphabet.letter_at(word, at) != cells[at]->letter)) return false;
  }
  return true;
}

/// Adds the nouns that only the house rule allows on a card. The lexicon lists them among its other concepts.
void add_house_nouns(const Lexicon& lexicon, const Cells& cells, const std::vector<Term>& excluded, CardLengths lengths,
                     std::vector<Guess>& guesses) {
  for (const Term term : lexicon.concepts_in_order()) {
    if (index(term) < lexicon.nouns().size() || lexicon.labelled(term, Label::rude)) continue;
    const Word word = lexicon.spelling(term);
    const int letters = static_cast<int>(word.size());
    if (CardLengths{}.allow(letters) || !lengths.allow(letters) || word.letter_count() != letters) continue;
    if (!shows_cells(lexicon.alphabet(), word, cells) || contains(excluded, term)) continue;
    const auto is_common_noun = [&](Reading one) {
      return one.term == term && one.is(Is::noun) && !one.is(Is::proper);
    };
    if (std::ranges::any_of(lexicon.readings(word), is_common_noun))
      guesses.push_back({term, card_odds_of(lexicon, term)});
  }
}

float weight_of(const Word& association, const Puzzle& puzzle, const GuesserSkill& skill) {
  return &association == &puzzle.associations.back() ? skill.latest_clue_weight : skill.earlier_clue_weight;
}

/// The likeliest few of the language's nouns, the best first.
std::vector<WordGuess> likeliest_nouns(const Lexicon& lexicon, const Puzzle& puzzle, const GuesserSkill& skill) {
  Cells cells = puzzle.cells;
  std::vector<Guess> guesses = nouns_fitting(lexicon, cells, puzzle.wrong, puzzle.lengths);
  for (auto cell = cells.rbegin(); guesses.empty() && cell != cells.rend(); ++cell) {
    if (!*cell) continue;
    cell->reset();
    guesses = nouns_fitting(lexicon, cells, puzzle.wrong, puzzle.lengths);
  }

  for (Guess& guess : guesses) guess.chance = std::pow(guess.chance, 1 + skill.common_word_bias);
  for (const Word& association : puzzle.associations)
    weigh(guesses, Evocation(lexicon, association), weight_of(association, puzzle, skill));
  std::ranges::stable_sort(guesses, std::greater{}, &Guess::chance);
  guesses.resize(std::min(guesses.size(), guesses_kept));

  std::vector<WordGuess> words;
  words.reserve(guesses.size());
  for (const Guess guess : guesses) words.push_back({lexicon.spelling(guess.noun), guess.chance});
  return words;
}

/// The same among the words of the deck, each as likely a card as another. Empty if none fits.
std::vector<WordGuess> likeliest_cards(const Referee& referee, const Puzzle& puzzle, const GuesserSkill& skill) {
  const Lexicon& lexicon = referee.lexicon();
  std::vector<Evocation> evocations;
  evocations.reserve(puzzle.associations.size());
  for (const Word& association : puzzle.associations) evocations.emplace_back(lexicon, association);

  std::vector<WordGuess> cards;
  double total = 0;
  for (const Word& card : *puzzle.known_words) {
    const auto is_this_card = [&](const Word& answer) { return referee.mark(card, answer).right; };
    if (!shows_cells(lexicon.alphabet(), card, puzzle.cells) || std::ranges::any_of(puzzle.wrong, is_this_card))
      continue;
    float chance = 1;
    for (std::size_t at = 0; at < evocations.size(); ++at)
      chance *= std::pow(evocations[at].likelihood(card), weight_of(puzzle.associations[at], puzzle, skill));
    cards.push_back({card, chance});
    total += chance;
  }
  for (WordGuess& card : cards) card.chance = static_cast<float>(card.chance / total);
  std::ranges::stable_sort(cards, std::greater{}, &WordGuess::chance);
  cards.resize(std::min(cards.size(), guesses_kept));
  return cards;
}

}  // namespace

void keep_those_with(const Lexicon& lexicon, std::vector<Guess>& guesses, std::size_t cell, Letter letter) {
  const std::uint8_t number = lexicon.number_of(letter);
  std::erase_if(guesses, [&](Guess guess) {
    if (index(guess.noun) < lexicon.nouns().size())
      return cell >= lexicon.letters(guess.noun).size() || lexicon.letters(guess.noun)[cell] != number;
    const Word word = lexicon.spelling(guess.noun);
    return cell >= word.size() || lexicon.alphabet().letter_at(word, cell) != letter;
  });
}

std::vector<Guess> nouns_fitting(const Lexicon& lexicon, const Cells& cells, const std::vector<Word>& wrong,
                                 CardLengths lengths) {
  Few<std::pair<std::size_t, std::size_t>, longest_house_word> open;
  for (std::size_t at = 0; at < cells.size(); ++at) {
    if (cells[at]) open.push_back({at, lexicon.number_of(cells[at]->letter)});
  }
  std::vector<Term> excluded;
  for (const Word& word : wrong) {
    for (const Reading reading : lexicon.readings(word)) excluded.push_back(reading.term);
  }

  std::vector<Guess> guesses;
  for (std::size_t number = 0; number < lexicon.nouns().size(); ++number) {
    const auto noun = static_cast<Term>(number);
    const auto shows = [&](auto cell) {
      return cell.first < lexicon.letters(noun).size() && lexicon.letters(noun)[cell.first] == cell.second;
    };
    if (std::ranges::all_of(open, shows) && !contains(excluded, noun) && !lexicon.labelled(noun, Label::rude))
      guesses.push_back({noun, lexicon.nouns()[number].card_odds});
  }
  if (lengths.need_house_rule()) add_house_nouns(lexicon, cells, excluded, lengths, guesses);
  return guesses;
}

void weigh(std::vector<Guess>& guesses, const Evocation& association, float weight) {
  float total = 0;
  for (Guess& guess : guesses) {
    guess.chance *= std::pow(association.likelihood(guess.noun), weight);
    total += guess.chance;
  }
  for (Guess& guess : guesses) guess.chance /= total;
}

std::vector<WordGuess> best_guesses(const Referee& referee, const Puzzle& puzzle, Level level) {
  const GuesserSkill& skill = guesser_skills[index(level)];
  std::vector<WordGuess> guesses;
  if (puzzle.known_words) guesses = likeliest_cards(referee, puzzle, skill);
  if (guesses.empty()) guesses = likeliest_nouns(referee.lexicon(), puzzle, skill);

  // A driver would not have said a word of the secret's root, so such nouns are dropped if any other is left.
  const auto unlikely = std::ranges::stable_partition(
      guesses, [&](const WordGuess& guess) { return !breaks_the_rules(referee, guess.word, puzzle); });
  if (unlikely.begin() != guesses.begin()) guesses.erase(unlikely.begin(), unlikely.end());
  return guesses;
}

const WordGuess& settle_on(const std::vector<WordGuess>& guesses, Level level, Chance& chance) {
  const std::optional<float> decisiveness = guesser_skills[index(level)].decisiveness;
  if (!decisiveness) return guesses.front();
  float total = 0;
  for (const WordGuess& guess : guesses) total += std::pow(guess.chance, *decisiveness);
  float drawn = total * static_cast<float>(chance.below(10'000)) / 10'000;
  for (const WordGuess& guess : guesses) {
    drawn -= std::pow(guess.chance, *decisiveness);
    if (drawn < 0) return guess;
  }
  return guesses.front();
}

std::vector<Candidate> as_candidates(const std::vector<WordGuess>& guesses) {
  std::vector<Candidate> candidates;
  for (const WordGuess& guess : guesses) {
    const auto percent = static_cast<int>(std::lround(100 * guess.chance));
    if (candidates.size() < 4 && (percent > 0 || candidates.empty())) candidates.push_back({guess.word, percent});
  }
  return candidates;
}

}  // namespace railhead::brain_train
