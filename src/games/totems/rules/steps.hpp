// The parts of the rules, for one another. Each `perform` may assume that it is the seat's turn to do such a thing.
#pragma once

#include "games/totems/rules/rules.hpp"

namespace railhead::totems {

// rules.cpp
void end_turn(GamePlay& play);

// moving.cpp
MaybeRefusal perform(GamePlay& play, Seat seat, Roll action);
MaybeRefusal perform(GamePlay& play, Seat seat, Move action);

// rewards.cpp
/// The cards that are in no hand and not discarded.
Rewards reward_pack(const Definition& definition, const State& state);
bool is_legal(const Rewards& hand);
Reward random_card(const Rewards& pile, Chance& chance);
void draw_reward(GamePlay& play, Seat seat);
MaybeRefusal perform(GamePlay& play, Seat seat, Discard action);

// turning.cpp
void settle_turning(GamePlay& play);
MaybeRefusal perform(GamePlay& play, Seat seat, TurnTable action);
MaybeRefusal perform(GamePlay& play, Seat seat, Freeze action);
MaybeRefusal perform(GamePlay& play, Seat seat, Allow action);

}  // namespace railhead::totems
