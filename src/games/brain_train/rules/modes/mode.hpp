#pragma once

#include "games/brain_train/rules/achievements.hpp"
#include "games/brain_train/rules/events.hpp"

namespace railhead::brain_train {

/// What differs from one way of playing to another. A new mode is a file that answers these, and a line in mode.cpp.
class ModeRules {
 public:
  virtual ~ModeRules() = default;

  // Setting up

  virtual bool can_seat(int seats) const = 0;
  /// Seats join the teams in turn, starting from the first driver.
  virtual int teams() const = 0;
  /// The name of the built-in path card, without its side.
  virtual std::string_view path_card(int seats) const = 0;
  virtual Supplies supplies(const Options& options) const = 0;
  /// Whether a station may give or take gears.
  virtual bool has_gears() const = 0;
  /// 0 for no limit.
  virtual int seconds_for(ClockKind clock, const Options& options) const = 0;

  /// Otherwise the first driver drives every route.
  virtual bool drivers_take_turns() const = 0;

  // Who answers

  /// Whether anyone may send an answer that most guessers back. The decider always may.
  virtual bool majority_may_answer() const = 0;
  virtual bool answers_aloud(const Options& options) const = 0;
  /// Goes on after a failed attempt that was not the last. `unused` is the sand that was left.
  virtual void after_miss(GamePlay& play, Millis unused) const = 0;

  // What a miss or a foul costs

  /// The gears that scoring will take, as things stand.
  virtual Owed owed(const Definition& definition, const Route& route) const = 0;
  /// Takes a finished route's losses, before any gain.
  virtual void charge_for_route(GamePlay& play) const = 0;
  /// Otherwise the train moves on, though the word was not guessed.
  virtual bool repeats_missed_station() const = 0;
  /// For a foul by anyone but the driver.
  virtual void charge_for_foul(GamePlay& play, Seat accused) const = 0;
  /// Whether a guesser's foul can give away the driver's word, so that the driver starts again.
  virtual bool foul_can_expose_word() const = 0;
  /// A vote needs a yes from at least one of these seats.
  virtual SeatSet must_agree(const Definition& definition, const State& state, const Poll& vote) const = 0;

  // When it ends, other than by arriving

  /// Whether the train is wrecked once it has lost that many more gears.
  virtual bool crashes_after(const State& state, int gears_lost) const = 0;
  /// For a game that has been won.
  virtual std::vector<Achievement> achievements(const Definition& definition, const State& state) const = 0;
};

const ModeRules& cooperative_rules();
const ModeRules& competitive_rules();
const ModeRules& solo_rules();

const ModeRules& rules_of(Mode mode);
inline const ModeRules& mode_of(const Definition& definition) {
  return definition.solo ? solo_rules() : rules_of(definition.options.mode);
}

}  // namespace railhead::brain_train
