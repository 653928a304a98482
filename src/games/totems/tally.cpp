#include "games/totems/tally.hpp"

#include "games/totems/rules/rules.hpp"

namespace railhead::totems {
namespace {

/// A round that ends in a tie for the lead changes nothing.
int lead_changes_in(const Tabletop& end) {
  std::optional<std::size_t> leader;
  int changes = 0;
  const auto lead = [&](std::size_t seat) { changes += std::exchange(leader, seat).value_or(seat) != seat ? 1 : 0; };
  for (const Standings& standings : end.race) {
    const auto* best = std::ranges::max_element(standings);
    if (std::ranges::count(standings, *best) == 1) lead(static_cast<std::size_t>(best - standings.begin()));
  }
  if (end.winner) lead(index(*end.winner));
  return changes;
}

}  // namespace

void Tally::count(const Definition& definition, const Tabletop& end, const std::vector<Event>& events) {
  const Board& board = definition.board();
  std::array<Space, most_players> at{};
  at.fill(definition.course->start());
  std::uint32_t digest = 0;

  const Overloaded counter{
      [&](const Moved& e) {
        Space& space = at[index(e.seat)];
        for (const Space next : e.path) {
          if (const auto& exits = board[space].next; exits.size() > 1) {
            branches.add(branch(space, static_cast<std::size_t>(std::ranges::find(exits, next) - exits.begin())));
          }
          space = next;
        }
        landings.add(index(space));
        digest = digest * 31 + static_cast<std::uint32_t>(space);
      },
      [&](const MovedBack& e) { at[index(e.seat)] = e.path.back(); },
      [&](const TableTurned& e) {
        for (const Rider& rider : e.riders) at[index(rider.seat)] = rider.to;
        totals.add(table_turns);
      },
      [&](const TurnCardPlayed& e) { reward_cards.add(index(card_for(e.quarters))); },
      [&](const Frozen&) {
        reward_cards.add(index(Reward::freeze));
        totals.add(freezes);
      },
      [&](const ChanceDrawn& e) { chance_cards.add(chance_card(definition.side_of(e.seat), e.card)); },
      [](const auto&) {},
  };
  for (const Event& event : events) std::visit(counter, event);

  totals.add(games);
  totals.add(checksum, digest);
  totals.add(lead_changes, lead_changes_in(end));
  rounds.add(static_cast<std::size_t>(end.round));
  if (!end.winner) return totals.add(capped);
  wins_by_side.add(index(definition.side_of(*end.winner)));
  wins_by_order.add(index(left_of(*end.winner, definition.seats, definition.seats - static_cast<int>(end.first))));
}

void Tally::absorb(const Tally& other) {
  for (const auto counts :
       {&Tally::totals, &Tally::wins_by_bot, &Tally::wins_by_side, &Tally::wins_by_order, &Tally::rounds,
        &Tally::landings, &Tally::branches, &Tally::chance_cards, &Tally::reward_cards}) {
    (this->*counts).absorb(other.*counts);
  }
}

}  // namespace railhead::totems
