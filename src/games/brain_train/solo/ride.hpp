#pragma once

#include "games/brain_train/library.hpp"
#include "games/brain_train/solo/script.hpp"

namespace railhead::brain_train {

/// What someone who guesses alone can do.
using SoloMove = std::variant<Answer, Pass, CallHint, GoOn>;

/// A solo game under way. Every word of the driver's and the guesser's goes past the referee and through the rules.
/// After a refusal the game is of no more use.
class SoloRide {
 public:
  enum class Role : std::uint8_t { driver, guesser };

  /// `person` is the part that a person plays.
  SoloRide(const Library& library, SoloLine line, Role person);

  /// The scripted driver says whatever is due: an association or a hint.
  MaybeRefusal follow_script();
  /// The guesser moves, and the scripted driver replies.
  MaybeRefusal guess(const SoloMove& move);

  MaybeRefusal associate(const ScriptedClue& clue);
  MaybeRefusal pass();
  /// A bot answers the latest association, and always the same way. The language must have a lexicon.
  MaybeRefusal let_bot_answer();

  const Definition& definition() const { return definition_; }
  const State& state() const { return state_; }
  View view() const { return view_of(definition_, state_, attendance_); }
  /// The person's own.
  SeatView seat_view() const;

 private:
  MaybeRefusal act_as(Seat seat, Action action);
  const RouteScript& script() const;
  /// The first closed cell that no later association needs.
  std::optional<Cell> spare_cell() const;

  std::vector<RouteScript> scripts_;
  const Referee* referee_;
  Definition definition_;
  State state_;
  Attendance attendance_;
};

}  // namespace railhead::brain_train
