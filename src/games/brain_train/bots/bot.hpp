#pragma once

#include "core/play.hpp"
#include "games/brain_train/bots/level.hpp"
#include "games/brain_train/referee.hpp"
#include "games/brain_train/rules/view.hpp"

namespace railhead::brain_train {

/// All that a bot is given: what a person in its seat would see.
struct Sight {
  Seat seat{};
  View view;
  SeatView own;
  Station station;
  bool people_play = false;
  bool for_children = false;  ///< The table plays with children's words.
  CardLengths lengths;
  /// The deck's words, if the table lets its bots know them; otherwise null.
  std::shared_ptr<const std::vector<Word>> known_words;
  std::vector<Word> topic;  ///< For the driver alone; see Task.
};

Sight sight_of(const Definition& definition, const State& state, Seat seat, const Attendance& attendance);

struct Decision {
  Action action;
  std::optional<Thought> why;
  std::vector<Word> unknown;  ///< The associations that mean nothing to it, which it owns up to.
};

/// How long a person might take over what is due from this seat; empty when nothing is. A bot is never the decider
/// beside a person, so there it only proposes, and only when asked.
std::optional<Millis> pace_of(const Sight& sight);

/// Something must be due.
Decision decide(const Referee& referee, const Sight& sight, Level level, Chance& chance);

/// For a seat that has fallen to a bot in a language with no lexicon: it gives up its routes and passes, so that the
/// people can play on.
Decision stand_aside(const Sight& sight);

}  // namespace railhead::brain_train
