#include "games/totems/tell.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace railhead::totems {

std::string tell(const Definition& definition, const State& state, const Event& event,
                 std::span<const std::string> names) {
  const Board& board = definition.board();
  const auto who = [&](Seat seat) { return names[index(seat)]; };
  const auto card = [](Reward one) { return std::array{"a quarter turn", "a half turn", "a freeze"}[index(one)]; };
  const auto round_of = [&](Seat seat) {
    return seat == state.open.first ? fmt::format("Round {}.", state.open.round) : "";
  };

  const Overloaded sentence{
      [&](const RolledForFirst& e) {
        return fmt::format("{} rolls {} to go first.", who(e.seat), fmt::join(e.dice, " and "));
      },
      [&](const TurnBegan& e) { return round_of(e.seat); },
      [&](const TurnMissed& e) { return fmt::format("{} {} misses a turn.", round_of(e.seat), who(e.seat)); },
      [&](const TurnCardPlayed& e) {
        return fmt::format("{} plays {} on the {} table.", who(e.seat), card(card_for(e.quarters)),
                           table_emblems.at(index(e.table)));
      },
      [&](const Frozen& e) { return fmt::format("{} freezes the table.", who(e.seat)); },
      [&](const TableTurned& e) {
        std::vector<std::string> rides;
        for (const Rider& rider : e.riders)
          rides.push_back(fmt::format("{} to {}", who(rider.seat), board[rider.to].id));
        return fmt::format("The table carries {}.", fmt::join(rides, ", "));
      },
      [&](const Rolled& e) { return fmt::format("{} rolls {}.", who(e.seat), fmt::join(e.dice, " and ")); },
      [&](const Moved& e) { return fmt::format("{} walks to {}.", who(e.seat), board[e.path.back()].id); },
      [&](const MovedBack& e) { return fmt::format("{} goes back to {}.", who(e.seat), board[e.path.back()].id); },
      [&](const PieceCollected& e) { return fmt::format("{} collects piece {}.", who(e.seat), e.piece); },
      [&](const CaptiveFreed& e) {
        return fmt::format("{} frees the {}.", who(e.seat),
                           board.theme.sides[index(definition.side_of(e.seat))].captive.in_english());
      },
      [&](const Delayed& e) { return fmt::format("{} will miss a turn.", who(e.seat)); },
      [&](const ChanceDrawn& e) {
        return fmt::format("Chance: {}", board.chance[index(definition.side_of(e.seat))][e.card].text.in_english());
      },
      [&](const RewardDealt& e) { return fmt::format("{} draws {}.", who(e.seat), card(e.card)); },
      [&](const Discarded& e) { return fmt::format("{} discards {}.", who(e.seat), card(e.card)); },
      [&](const Won& e) { return fmt::format("{} is home, and wins.", who(e.seat)); },
      [](const auto&) { return std::string{}; },
  };
  return std::visit(sentence, event);
}

}  // namespace railhead::totems
