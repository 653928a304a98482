// Totems 'n' Towers, a race for 2 to 4.
//
// On a turn a player may play a card to turn a turntable with a rival on it, which any other rider may freeze. They
// then roll two dice, or one after a card, and walk the whole roll along the arrows. Enemies and traps cost a turn;
// C and R spaces give chance and reward cards. Whoever passes the four piece points, frees their captive at the centre
// and is first back at Start wins.
//
// Parameters: see Options, and the board. Deviations: none; docs/totems.md settles what the rulebook leaves open.
#pragma once

#include "core/refusal.hpp"
#include "games/totems/rules/events.hpp"

namespace railhead::totems {

inline constexpr int hand_limit = 2;
inline constexpr Millis freeze_time{10'000};

// clang-format off
struct Roll {};
struct TurnTable { Table table; int quarters; };
struct Freeze {};
struct Allow {};
struct Move { Space to; };
struct Discard { Reward card; };
// clang-format on

using Action = std::variant<Roll, TurnTable, Freeze, Allow, Move, Discard>;

/// At most two players a side, and both sides in play.
MaybeRefusal check_sides(const Options& options, int seats);

void begin_game(GamePlay& play);
/// Emits nothing when it refuses.
MaybeRefusal act(GamePlay& play, Seat seat, const Action& action);
void run_out_of_time(GamePlay& play);

std::optional<Countdown> countdown_of(const State& state);

inline SeatSet awaited_seats(const Definition&, const State& state, const Attendance&) {
  if (state.open.phase == Phase::freeze) return state.open.turning->asked - state.hidden.answered;
  return state.open.phase == Phase::over ? SeatSet{} : SeatSet{state.open.mover};
}

// What anyone at the table can work out.

int dice_due(const Definition& definition, const Tabletop& open);
Riders riders_of(const Definition& definition, const Tabletop& open, TurnTable turn);

inline std::span<const Route> routes_on_offer(const Definition& definition, const Tabletop& open) {
  return definition.course->routes(open.pawn(open.mover).space, open.steps);
}

using TurnChoices = Few<TurnTable, std::size_t{3} * (most_players - 1)>;
/// The turns that the mover could make with this hand, at the start of their turn.
TurnChoices turns_with(const Definition& definition, const Tabletop& open, const Rewards& hand);
/// The cards whose discard makes this hand legal.
Few<Reward, 3> discards_from(const Rewards& hand);

}  // namespace railhead::totems
