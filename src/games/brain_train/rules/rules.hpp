// Brain Train (Немного Ту-Ту), a word game by Ivan Lashin.
//
// The driver holds a secret noun of 4 to 7 letters. On each of up to three attempts they open one of its letters and
// write an association beginning with that letter, and their team answers. A right answer moves the train one station,
// and every station has a rule of its own. Idea and Letter hints help.
//
// Cooperative play, for 2 to 40: each failed attempt costs a gear, and the train crashes at none.
// Competitive play, for 4, 6 or 8: two teams race against the hourglass, and may steal each other's words.
//
// Parameters: see Options. Deviations: by a house rule, a deck may have cards of 3 to 14 letters.
// docs/brain-train.md settles what the rulebook leaves open.
#pragma once

#include "core/refusal.hpp"
#include "games/brain_train/rules/actions.hpp"
#include "games/brain_train/rules/events.hpp"

namespace railhead::brain_train {

void begin_game(GamePlay& play);

/// Emits nothing when it refuses.
MaybeRefusal act(GamePlay& play, Seat seat, const Action& action);

void run_out_of_time(GamePlay& play);

/// Replaces the seat's word, which its last holder knows.
void give_new_word(GamePlay& play, Seat seat);

std::optional<Countdown> countdown_of(const State& state);
SeatSet awaited_seats(const Definition& definition, const State& state, const Attendance& attendance);

/// True when the clock would run against someone who is away.
bool is_stalled(const Situation& now);

/// The driver may not talk while the route is open.
bool must_stay_silent(const State& state, Seat seat);

}  // namespace railhead::brain_train
