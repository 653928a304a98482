#pragma once

#include "games/brain_train/bots/guesser.hpp"
#include "games/brain_train/bots/topic.hpp"
#include "games/brain_train/rules/openings.hpp"

namespace railhead::brain_train {

/// What the driver knows: the card, the board, and the station's rule.
struct Task {
  Word secret;
  Puzzle board;
  Openings openings;
  Station station;
  bool for_children = false;
  /// Some words of the deck. If they have a topic, it tells which sense of the secret is meant.
  std::vector<Word> topic;
  bool varies = false;  ///< Even the strong driver then picks among its good clues, so that games differ.
};

struct Clue {
  std::optional<Cell> cell;
  Word word;
  float chance = 0;  ///< That a person then finds the secret.
};

// A clue is never a foul or rude, and never shares a root with one on the board. Empty if no word is left.
std::optional<Clue> choose_association(const Referee& referee, const Task& task, Level level, Chance& chance);
std::optional<Clue> choose_idea(const Referee& referee, const Task& task, Level level, Chance& chance);

/// The closed cell that rules out the most.
Cell choose_letter(const Referee& referee, const Task& task);

/// The board once the clue is on it.
Puzzle with_clue(const Referee& referee, const Task& task, const Clue& clue);

}  // namespace railhead::brain_train
