#include "games/brain_train/rules/view.hpp"

#include <algorithm>

#include "games/brain_train/rules/modes/mode.hpp"
#include "games/brain_train/rules/roles.hpp"
#include "games/brain_train/rules/steps.hpp"

namespace railhead::brain_train {
namespace {

RouteView route_view(const Definition& definition, const Route& route, bool stealing, bool hidden) {
  const int attempts = station_of(definition, route).attempts();
  const bool between_attempts = stealing || route.outcome == Outcome::stolen;
  RouteView view{.number = route.number,
                 .driver = route.driver,
                 .team = route.team,
                 .station = route.station,
                 .attempt = std::min(route.failed_attempts + (between_attempts ? 0 : 1), attempts),
                 .attempts = attempts,
                 .outcome = route.outcome,
                 .ready = route.ready,
                 .foul = route.foul};
  view.doomed = route.outcome == Outcome::missed && route.failed_attempts < attempts && !route.given_up;
  view.given_up = route.given_up;
  if (!route.open()) view.secret = route.secret;
  view.cells.resize(static_cast<std::size_t>(definition.lengths.longest));
  if (hidden) return view;

  std::copy_n(route.cells.begin(), view.cells.size(), view.cells.begin());
  view.finder = route.finder;
  view.finders = route.finders;
  view.associations = route.associations;
  view.idea = route.idea;
  view.answers = route.answers;
  view.proposals = route.proposals;
  view.unknown_to_bots = route.unknown_to_bots;
  if (route.open()) return view;

  view.thoughts = route.thoughts;
  view.doubts = route.doubts;
  return view;
}

TeamView team_view(const Definition& definition, const State& state, Team team) {
  const Train& train = state.train(team);
  return {seats_of(definition, state, team), train.station, train.held(Hint::idea), train.held(Hint::letter)};
}

Owed owed_for_route(const Definition& definition, const State& state) {
  const bool scored = state.phase() == Phase::scored || state.phase() == Phase::over;
  return scored ? Owed{} : mode_of(definition).owed(definition, *state.route);
}

void add_prices(std::vector<Opening>& cells, const Definition& definition, const State& state) {
  const Owed owed = owed_for_route(definition, state);
  for (std::size_t at = 0; at < cells.size(); ++at) {
    Opening& cell = cells[at];
    if (cell.status != CellStatus::available) continue;
    cell.gears = toll_for_opening(definition, *state.route, cell.letter, static_cast<Cell>(at));
    cell.crashes = cell.gears > 0 && mode_of(definition).crashes_after(state, owed.total() + cell.gears);
  }
}

void add_drivers_part(SeatView& view, const Definition& definition, const State& state) {
  const Route& route = *state.route;
  const Openings openings = state.phase() == Phase::association ? openings_for_association(definition, route)
                                                                : openings_for_letter_hint(definition, route);
  view.cells = openings.cells;
  if (state.phase() == Phase::association) add_prices(view.cells, definition, state);
  view.initials = openings.initials;
  view.required = openings.required;
  view.waived = openings.waived;
  if (const auto& glass = state.interrupted.clock; state.hint && glass && glass->kind == ClockKind::hourglass) {
    view.glass = {glass->left, glass->total - glass->left, flipping_gains(*glass)};
  }
}

}  // namespace

View view_of(const Definition& definition, const State& state, const Attendance& attendance) {
  const Situation now{definition, state, attendance};
  View view{.phase = state.phase(), .gears = state.gears, .hint = state.hint, .vote = state.vote};
  const bool word_shown = state.route && !state.route->open();
  view.hidden = (state.vote || attendance.paused) && !word_shown;
  for (const Team team : teams_of(definition)) view.teams.push_back(team_view(definition, state, team));
  view.yet_to_drive = yet_to_drive(definition, state);
  if (!state.route) return view;

  view.route = route_view(definition, *state.route, state.phase() == Phase::stealing, view.hidden);
  view.route->owed = owed_for_route(definition, state);
  view.answering = answering_team(state);
  view.decider = decider_of(now, view.answering);
  if (!state.choices.empty()) {
    const Choice choice = state.choices.front();
    view.choice = {choice.kind, choice.team, decider_of(now, choice.team), options_for(state, choice)};
  }
  if (state.phase() == Phase::over) {
    for (const Route& route : state.history) view.history.push_back(route_view(definition, route, false, false));
    view.result = {state.winner};
    if (state.winner) view.result->achievements = mode_of(definition).achievements(definition, state);
  }
  return view;
}

SeatView seat_view_of(const Definition& definition, const State& state, Seat seat, const Attendance& attendance) {
  const Situation now{definition, state, attendance};
  SeatView view;
  if (const auto card = state.hands[index(seat)]) view.card = definition.deck[index(*card)];
  if (attendance.paused) return view;

  for (std::size_t verb = 0; verb < verb_count; ++verb) {
    if (!may(now, seat, static_cast<Verb>(verb))) view.can.push_back(static_cast<Verb>(verb));
  }
  if (!state.route || state.vote) return view;

  const Route& route = *state.route;
  if (seat == route.driver && route.open()) add_drivers_part(view, definition, state);
  for (const Hint hint : {Hint::idea, Hint::letter}) {
    if (view.may(Verb::call_hint) && !may_call(now, seat, hint)) view.hints.push_back(hint);
  }
  for (const Proposal& proposal : route.proposals) {
    if (view.may(Verb::answer) && may_send(now, seat, &proposal)) view.sendable.push_back(proposal.word);
  }
  if (view.may(Verb::call_foul)) view.accusable = accusable_seats(now);
  view.asked_to_propose = view.may(Verb::propose) && route.bots_asked && attendance.bots.has(seat) &&
                          !route.proposers.has(seat) && has_room_for_proposal(definition, route);
  return view;
}

}  // namespace railhead::brain_train
