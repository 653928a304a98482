#pragma once

#include <cmath>

#include "games/totems/bots/outlook.hpp"
#include "games/totems/rules/rules.hpp"

namespace railhead::totems {

/// `peaceful` plays as `normal` does, but never turns a table.
enum class Level : std::uint8_t { random, peaceful, normal, strong };

constexpr Level level_named(std::string_view name) {
  if (name == "random") return Level::random;
  if (name == "peaceful") return Level::peaceful;
  return name == "strong" ? Level::strong : Level::normal;
}

/// All that a bot is given: what lies face up, and its own hand.
struct Sight {
  const Definition& definition;
  const Tabletop& open;
  Seat seat;
  Rewards hand;
};

/// For simulations, where building views would take most of the time. A test holds it equal to what the views give.
inline Sight sight_of(const Definition& definition, const State& state, Seat seat) {
  return {definition, state.open, seat, state.hand(seat)};
}

// In all of these the game must be waiting for the seat.

Action decide(const Sight& sight, Level level, const Outlook& outlook, Chance& chance);

using Actions = Few<Action, limits::destinations>;
Actions legal_actions(const Sight& sight);

/// Takes the fork with the fewest expected turns to finish, and turns a table when the setback to the rivals
/// outweighs the die that it gives up.
Action follow_outlook(const Sight& sight, const Outlook& outlook);

/// Plays each choice out a fixed number of times, dealing the hidden cards afresh for each.
Action search(const Sight& sight, const Outlook& outlook, Chance& chance);

}  // namespace railhead::totems
