// The guesser sees the driver's board and knows the language's nouns. It sees the deck only if the table lets it.
#pragma once

#include <memory>
#include <vector>

#include "core/chance.hpp"
#include "games/brain_train/bots/level.hpp"
#include "games/brain_train/referee.hpp"
#include "lexicon/relatedness.hpp"

namespace railhead::brain_train {

/// The driver's board, as a guesser sees it.
struct Puzzle {
  Cells cells;
  std::vector<Word> associations;  ///< The Idea word among them.
  std::vector<Word> wrong;
  CardLengths lengths;
  std::shared_ptr<const std::vector<Word>> known_words;  ///< The deck, or null.
};

struct Guess {
  Term noun{};
  float chance = 0;
};

struct WordGuess {
  Word word;
  float chance = 0;
};

/// The nouns that fit the cells and are not known to be wrong, with chances that go by the nouns alone.
std::vector<Guess> nouns_fitting(const Lexicon& lexicon, const Cells& cells, const std::vector<Word>& wrong,
                                 CardLengths lengths = {});

/// Drops the nouns that lack that letter in that cell.
void keep_those_with(const Lexicon& lexicon, std::vector<Guess>& guesses, std::size_t cell, Letter letter);

/// Multiplies each guess's chance by how well it explains the association, then rescales them to sum to 1. A `weight`
/// below 1 trusts the association less.
void weigh(std::vector<Guess>& guesses, const Evocation& association, float weight = 1);

/// The best few answers, best first. Never empty: if no noun has all the letters, some letters are let go.
std::vector<WordGuess> best_guesses(const Referee& referee, const Puzzle& puzzle, Level level);

/// The strong bot takes the best. The others, as people do, sometimes settle on another good one.
const WordGuess& settle_on(const std::vector<WordGuess>& guesses, Level level, Chance& chance);

std::vector<Candidate> as_candidates(const std::vector<WordGuess>& guesses);

}  // namespace railhead::brain_train
