#include "games/brain_train/rules/roles.hpp"

#include "games/brain_train/rules/modes/mode.hpp"

namespace railhead::brain_train {

Few<Team, 2> teams_of(const Definition& definition) {
  Few<Team, 2> teams;
  for (int team = 0; team < mode_of(definition).teams(); ++team) teams.push_back(static_cast<Team>(team));
  return teams;
}

Team team_of(const Definition& definition, const State& state, Seat seat) {
  const int teams = mode_of(definition).teams();
  const int places_on = static_cast<int>(seat) - static_cast<int>(state.first_driver.value_or(Seat{0}));
  return static_cast<Team>((places_on % teams + teams) % teams);
}

SeatSet seats_of(const Definition& definition, const State& state, Team team) {
  if (mode_of(definition).teams() == 1) return team == red ? SeatSet::all(definition.seats) : SeatSet{};
  SeatSet seats;
  if (!state.first_driver) return seats;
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
