#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/play.hpp"
#include "games/brain_train/rules/definition.hpp"
#include "games/brain_train/rules/route.hpp"

namespace railhead::brain_train {

enum class Phase : std::uint8_t {
  choosing_driver,
  association,  ///< The driver writes one.
  guessing,
  hint,     ///< The driver must give the hint that was called.
  marking,  ///< The driver marks a spoken answer.
  stealing,
  showing,  ///< The route has ended and its word is on show.
  scored,   ///< The next route waits for a choice to be made.
  over,
};

enum class ClockKind : std::uint8_t { hourglass, association, hint, showing };

struct Clock {
  ClockKind kind{};
  Millis left{};
  Millis total{};
};

/// A phase with its clock, if it has one.
struct Stage {
  Phase phase = Phase::choosing_driver;
  std::optional<Clock> clock;
};

/// The gears that scoring will take.
struct Owed {
  int attempts = 0;
  int station = 0;

  int total() const { return attempts + station; }
};

struct Train {
  int station = 0;  ///< How many routes it has passed.
  std::array<int, 2> hints{};

  int held(Hint hint) const { return hints[index(hint)]; }
  int hints_left() const { return hints[0] + hints[1]; }
};

enum class ChoiceKind : std::uint8_t { gain, loss };
enum class Token : std::uint8_t { idea, letter, gear };

/// Why gears, hints or cards changed.
enum class Cause : std::uint8_t { attempts, station, foul, steal, route, new_player };

/// A hint to gain, or a hint or gear to lose, that a team's decider has yet to pick.
struct Choice {
  ChoiceKind kind{};
  Team team{};
  Cause cause{};
};

enum class VoteKind : std::uint8_t { foul, appeal };

struct Poll {
  VoteKind kind{};
  Seat caller{};
  Seat accused{};
  bool exposed = false;
  SeatSet voters;
  SeatSet yes;
  SeatSet no;
};

enum class Pile : std::uint8_t { deck, hand, discards };

/// A vote comes before any choice, and a choice before the phase.
struct State {
  Prompt prompt = 0;
  Stage stage;
  Stage interrupted;  ///< Where play returns after a hint or an unheard answer.
  std::optional<Hint> hint;
  std::optional<Seat> hint_caller;  ///< Who may take the hint back, until a vote comes between.
  std::vector<Choice> choices;
  std::optional<Poll> vote;

  int gears = 0;
  std::array<Train, 2> trains;
  std::optional<Seat> first_driver;
  std::vector<Seat> drivers;  ///< Each seat once, the latest last, counting the table's earlier games.
  std::optional<Route> route;
  std::vector<Route> history;
  std::optional<Team> winner;

  std::vector<Pile> cards;
  std::array<std::optional<Card>, max_seats> hands;

  Phase phase() const { return stage.phase; }
  const Train& train(Team team) const { return trains[index(team)]; }
};

State initial_state(const Definition& definition);

/// All that decides what is allowed.
struct Situation {
  const Definition& definition;
  const State& state;
  Attendance attendance;
};

inline const Station& station_of(const Definition& definition, const Route& route) {
  return definition.path.stations[static_cast<std::size_t>(route.station)];
}

}  // namespace railhead::brain_train
