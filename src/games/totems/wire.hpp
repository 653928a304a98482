// Totems 'n' Towers as JSON: the format of docs/protocol-totems.md and of saved games.
#pragma once

#include "games/totems/rules/guide.hpp"
#include "games/totems/rules/view.hpp"
#include "wire/common.hpp"

namespace railhead::totems {

// The definition
RAILHEAD_WIRE_ENUM(Kind, plain, start, chance, reward, enemy, trap, piece, centre)
RAILHEAD_WIRE_ENUM(Effect, forward, back, miss_turn)
RAILHEAD_WIRE_ENUM(Reward, quarter, half, freeze)
RAILHEAD_WIRE(Square, id, kind, at, next, piece, shortcut)
RAILHEAD_WIRE(Turntable, at, radius, lanes)
RAILHEAD_WIRE(ChanceCard, effect, spaces, art, text)
RAILHEAD_WIRE(Rewards, quarter, half, freeze)
RAILHEAD_WIRE(SideTheme, name, building, captive, pawn_art, piece_art, captive_art)
RAILHEAD_WIRE(BoardArt, start, chance, reward, enemy, trap, piece, centre, corner, turntable)
RAILHEAD_WIRE(Theme, ground, road, ink, art, sides)
RAILHEAD_WIRE(Scenery, art, at, size)
RAILHEAD_WIRE(Land, colour, outline)
RAILHEAD_WIRE(Board, name, own_design, spaces, turntables, chance, rewards, width, height, corners, theme, scenery,
              lands, roads)
RAILHEAD_WIRE(Options, board, sides, one_die_first, one_die_home, head_start, theme)
RAILHEAD_WIRE(Guide, to_go, onward)

// Views
RAILHEAD_WIRE_ENUM(Phase, turn, freeze, move, discard, over)
RAILHEAD_WIRE_ENUM(Verb, roll, turn_table, freeze, allow, move, discard)
RAILHEAD_WIRE(Rider, seat, from, to)
RAILHEAD_WIRE(PawnView, space, pieces, captive, misses_turn, cards)
RAILHEAD_WIRE(Risk, rivals, setback)
RAILHEAD_WIRE(MoveView, path, ends_on, piece, shortcut, nearer, risk)
RAILHEAD_WIRE_ENUM(MomentKind, roll, lucky_card, lucky_ride, rescue, first_rescue, freeze, turned_rival)
RAILHEAD_WIRE(Moment, kind, round, steps, rival)
RAILHEAD_WIRE_ENUM(Feat, rescue, win, turn, freeze, three_turns, two_at_once, comeback, unshaken, sure_footed)
RAILHEAD_WIRE(DrawnCard, side, card)
RAILHEAD_WIRE(TurningView, table, quarters, asked, riders)
RAILHEAD_WIRE(View, phase, mover, round, pawns, dice, dice_due, moves, chance_card, turning, reward_discards, winner,
              race, moments)
RAILHEAD_WIRE(TurnView, table, quarters, riders)
RAILHEAD_WIRE(SeatView, hand, can, turns, discards)

// Actions
RAILHEAD_WIRE(Roll)
RAILHEAD_WIRE(TurnTable, table, quarters)
RAILHEAD_WIRE(Freeze)
RAILHEAD_WIRE(Allow)
RAILHEAD_WIRE(Move, to)
RAILHEAD_WIRE(Discard, card)

// Events
RAILHEAD_WIRE(RolledForFirst, seat, dice)
RAILHEAD_WIRE(TurnBegan, seat)
RAILHEAD_WIRE(TurnMissed, seat)
RAILHEAD_WIRE(TurnCardPlayed, seat, table, quarters, asked, sharing)
RAILHEAD_WIRE(FreezeAnswered, seat, freeze)
RAILHEAD_WIRE(Frozen, seat, table)
RAILHEAD_WIRE(TableTurned, table, quarters, riders)
RAILHEAD_WIRE(Rolled, seat, dice)
RAILHEAD_WIRE(MoveOffered, steps, by_card)
RAILHEAD_WIRE(Moved, seat, path)
RAILHEAD_WIRE(MovedBack, seat, path)
RAILHEAD_WIRE(PieceCollected, seat, piece)
RAILHEAD_WIRE(CaptiveFreed, seat)
RAILHEAD_WIRE(Delayed, seat)
RAILHEAD_WIRE(ChanceReshuffled, side)
RAILHEAD_WIRE_ENUM(TrailEnd, start, centre, turntable, head_start)
RAILHEAD_WIRE(ChanceDrawn, seat, card, stopped_by)
RAILHEAD_WIRE(RewardsReshuffled)
RAILHEAD_WIRE(RewardDealt, seat, card)
RAILHEAD_WIRE(RewardDrawn, seat)
RAILHEAD_WIRE(DiscardDue)
RAILHEAD_WIRE(Discarded, seat, card)
RAILHEAD_WIRE(Won, seat)

}  // namespace railhead::totems
