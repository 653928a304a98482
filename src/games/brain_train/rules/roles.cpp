#include "games/brain_train/rules/roles.hpp"

namespace railhead::brain_train {

Team team_of(const Definition& definition, const State& state, Seat seat) {
  return definition.cooperative() || index(seat) % 2 == index(*state.first_driver) % 2 ? red : blue;
}

SeatSet seats_of(const Definition& definition, const State& state, Team team) {
  SeatSet seats;
  if (!definition.cooperative() && !state.first_driver) return seats;
  for (const Seat seat : SeatSet::all(definition.seats)) {
    if (team_of(definition, state, seat) == team) seats.add(seat);
  }
  return seats;
}

Team answering_team(const State& state) {
  return state.phase() == Phase::stealing ? rivals_of(state.route->team) : state.route->team;
}

SeatSet guessers_of(const Situation& now, Team team) {
  return seats_of(now.definition, now.state, team).without(now.state.route->driver);
}

std::optional<Seat> decider_of(const Situation& now, Team team) {
  const Seat driver = now.state.route->driver;
  const SeatSet guessers = guessers_of(now, team);
  const auto person = (guessers & now.attendance.people).next_after(driver);
  return person ? person : (guessers & now.attendance.bots).next_after(driver);
}

bool is_backed(const Situation& now, const Proposal& proposal) {
  const SeatSet guessers = guessers_of(now, answering_team(now.state)) & now.attendance.present();
  return 2 * (proposal.backers & guessers).size() > guessers.size();
}

}  // namespace railhead::brain_train
