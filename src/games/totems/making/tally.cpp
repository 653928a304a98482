#include "games/totems/making/tally.hpp"

namespace railhead::totems {
namespace {

/// A round that ends in a tie for the lead changes nothing.
int lead_changes_in(const Tabletop& end) {
  std::optional<std::size_t> leader;
  int changes = 0;
  const auto lead = [&](std::size_t seat) { changes += std::exchange(leader, seat).value_or(seat) != seat ? 1 : 0; };
  for (const Standings& standings : end.race) {
    const auto best = std::ranges::max_element(standings);
    if (std::ranges::count(standings, *best) == 1) lead(static_cast<std::size_t>(best - standings.begin()));
  }
  if (end.winner) lead(index(*end.winner));
  return changes;
}

}  // namespace

void Tally::act(GamePlay& play, Seat seat, const Action& action) {
  const Tabletop& open = play.state.open;
  const Side side = play.definition.side_of(seat);
  const auto drawn_before = open.chance_discards[index(side)];
  bool draws = false;
  if (const auto* move = std::get_if<Move>(&action)) {
    const Route& route = *std::ranges::find(routes_on_offer(play.definition, open), move->to, &Route::to);
    routes.add(play.definition.course->number_of(route));
    draws = route.ends_on == Kind::chance && !open.by_card;
  } else if (const auto* turn = std::get_if<TurnTable>(&action)) {
    turn_cards.add(index(card_for(turn->quarters)));
  }

  if (totems::act(play, seat, action)) throw std::logic_error("a bot's move was refused");

  if (draws) {
    // After a reshuffle, the card drawn is the only discard.
    const auto& discards = open.chance_discards[index(side)];
    const auto drawn = (discards & ~drawn_before).any() ? discards & ~drawn_before : discards;
    chance_cards.add(chance_card(side, static_cast<std::size_t>(std::countr_zero(drawn.to_ullong()))));
  }
  if (open.phase == Phase::turn && open.turning) totals.add(play.state.hidden.freezing.empty() ? table_turns : freezes);
}

void Tally::finish(const Definition& definition, const Tabletop& end) {
  totals.add(games);
  totals.add(lead_changes, lead_changes_in(end));
  rounds.add(static_cast<std::size_t>(end.round));
  if (!end.winner) return totals.add(capped);
  wins_by_side.add(index(definition.side_of(*end.winner)));
  wins_by_order.add(index(left_of(*end.winner, definition.seats, definition.seats - static_cast<int>(end.first))));
}

void Tally::absorb(const Tally& other) {
  for (const auto counts : {&Tally::totals, &Tally::wins_by_bot, &Tally::wins_by_side, &Tally::wins_by_order,
                            &Tally::rounds, &Tally::routes, &Tally::chance_cards, &Tally::turn_cards}) {
    (this->*counts).absorb(other.*counts);
  }
}

Traffic::Traffic(const Tally& tally, const Course& course)
    : landings(course.board().spaces.size()), exits(landings.size()) {
  const auto walk = [&](Space space, const Route& route) {
    const std::int64_t count = tally.routes[course.number_of(route)];
    for (const Space next : route.path) {
      const std::vector<Space>& ways = course.board()[space].next;
      exits[index(space)][static_cast<std::size_t>(std::ranges::find(ways, next) - ways.begin())] += count;
      space = next;
    }
    landings[index(space)] += count;
    checksum = checksum * 31 + static_cast<std::uint32_t>(count);
  };
  for (std::size_t from = 0; from < landings.size(); ++from) {
    for (int steps = 1; steps <= longest_move; ++steps) {
      for (const Route& route : course.routes(static_cast<Space>(from), steps)) walk(static_cast<Space>(from), route);
    }
  }
}

}  // namespace railhead::totems
