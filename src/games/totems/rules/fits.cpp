#include <numeric>

#include "core/refusal.hpp"
#include "games/totems/rules/steps.hpp"

namespace railhead::totems {
namespace {

bool follows_arrows(const Board& board, Space from, const Path& path) {
  return !path.empty() &&
         std::ranges::all_of(path, [&](Space next) { return contains(board[from].next, next) && (from = next, true); });
}

bool follows_trail(const Trail& trail, const Path& path) {
  int steps = 0;
  return !path.empty() && std::ssize(path) <= trail.size() &&
         std::ranges::all_of(path, [&](Space space) { return space == trail.behind(++steps); });
}

/// Whether the seats, tables and cards that an event names exist, and pawns go where they can.
bool fits(const Definition& definition, const State& state, const Event& event) {
  const Board& board = definition.board();
  const Tabletop& open = state.open;
  const SeatSet seats = SeatSet::all(definition.seats);

  const auto names_exist = [&](const auto& e) {
    bool exist = true;
    if constexpr (requires { e.seat; }) exist = exist && seats.has(e.seat);
    if constexpr (requires { e.table; }) exist = exist && index(e.table) < board.turntables.size();
    if constexpr (requires { e.quarters; }) exist = exist && e.quarters >= 1 && e.quarters <= 3;
    if constexpr (requires { e.dice; }) {
      exist = exist && !e.dice.empty() && std::ranges::all_of(e.dice, [](int die) { return die >= 1 && die <= 6; });
    }
    return exist;
  };
  const auto due = [&](Seat seat, Phase phase) { return seat == open.mover && open.phase == phase; };
  const Overloaded can_happen{
      [&](const Rolled& e) { return due(e.seat, Phase::turn); },
      [&](const TurnCardPlayed& e) {
        return due(e.seat, Phase::turn) && state.hand(e.seat)[card_for(e.quarters)] > 0 && (e.asked - seats).empty();
      },
      [&](const Frozen& e) { return state.hand(e.seat).freeze > 0; },
      [&](const TableTurned& e) {
        return std::ranges::all_of(e.riders, [&](const Rider& rider) {
          return seats.has(rider.seat) && rider.from == open.pawn(rider.seat).space &&
                 definition.course->table_under(rider.from) == e.table &&
                 rider.to == definition.course->turned(rider.from, e.quarters);
        });
      },
      [&](const MoveOffered& e) {
        return e.steps >= 1 && e.steps <= longest_move &&
               (e.by_card || e.steps == std::accumulate(open.dice.begin(), open.dice.end(), 0));
      },
      [&](const Moved& e) {
        return due(e.seat, Phase::move) && std::ssize(e.path) <= open.steps &&
               follows_arrows(board, open.pawn(e.seat).space, e.path);
      },
      [&](const MovedBack& e) { return follows_trail(open.pawn(e.seat).trail, e.path); },
      [&](const PieceCollected& e) { return e.piece == open.pawn(e.seat).stage + 1 && e.piece <= piece_count; },
      [&](const CaptiveFreed& e) { return board[open.pawn(e.seat).space].kind == Kind::centre; },
      [&](const ChanceReshuffled& e) { return index(e.side) < board.chance.size(); },
      [&](const ChanceDrawn& e) { return e.card < board.chance[index(definition.side_of(e.seat))].size(); },
      [&](const RewardDealt& e) {
        return state.hand(e.seat).size() <= hand_limit && reward_pack(definition, state)[e.card] > 0;
      },
      [&](const Discarded& e) { return due(e.seat, Phase::discard) && state.hand(e.seat)[e.card] > 0; },
      [&](const Won& e) {
        return open.pawn(e.seat).has_captive() && open.pawn(e.seat).space == definition.course->start();
      },
      [](const auto&) { return true; },
  };
  return std::visit(names_exist, event) && std::visit(can_happen, event);
}

}  // namespace

void check_fits(const Definition& definition, const State& state, const Event& event) {
  if (!fits(definition, state, event)) throw BadInput("this event cannot happen at this point of the game");
}

}  // namespace railhead::totems
