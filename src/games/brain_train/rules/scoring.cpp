#include <algorithm>

#include "games/brain_train/rules/modes/mode.hpp"
#include "games/brain_train/rules/roles.hpp"
#include "games/brain_train/rules/steps.hpp"

namespace railhead::brain_train {
namespace {

int hints_used(const Route& route) { return route.hints_used[0] + route.hints_used[1]; }

/// The team that earns the station's gain. A condition is just what it prints: most do not need the word guessed.
std::optional<Team> earner(const Station& station, const State& state, const Alphabet& alphabet) {
  const Route& route = *state.route;
  const bool in_time = !route.answers.empty() && route.answers.back().attempt <= station.attempt;
  const auto fits = [&](const Association& one) {
    return has_trait(one.word, one.classes, station.trait, station.number, alphabet);
  };
  bool earned = false;
  switch (station.condition) {
    case Condition::any_team_guessed_by:
      if (in_time && route.outcome == Outcome::stolen) return rivals_of(route.team);
      [[fallthrough]];
    case Condition::guessed_by: earned = in_time && route.outcome == Outcome::guessed; break;
    case Condition::no_hints_used: earned = hints_used(route) == 0; break;
    case Condition::no_hints_left: earned = state.train(route.team).hints_left() == 0; break;
    case Condition::all_associations:
      earned = !route.associations.empty() && std::ranges::all_of(route.associations, fits);
      break;
    default: break;
  }
  return earned ? std::optional(route.team) : std::nullopt;
}

/// Gains past what the board holds are lost.
void gain_hint(GamePlay& play, Team team, Hint hint, Cause cause) {
  if (play.state.train(team).held(hint) < max_hints) play.emit(HintGained{team, hint, cause});
}

void grant(GamePlay& play, Team team, Effect effect) {
  if (effect == Effect::gain_gear && play.state.gears < max_gears) play.emit(GearsChanged{1, Cause::station});
  if (effect == Effect::gain_idea) gain_hint(play, team, Hint::idea, Cause::station);
  if (effect == Effect::gain_letter) gain_hint(play, team, Hint::letter, Cause::station);
  if (effect == Effect::gain_hint) play.emit(ChoiceOffered{ChoiceKind::gain, team, Cause::station});
}

/// Near the end of the line a driver needs no new card, unless a route has gone wrong.
void renew_cards(GamePlay& play) {
  const Route& route = *play.state.route;
  play.emit(CardDiscarded{route.driver, Cause::route});
  if (!play.definition.everyone_holds_a_card()) return;
  if (route.outcome != Outcome::guessed) return draw_missing_cards(play);
  const int routes_left = play.definition.routes() - play.state.train(route.team).station;
  if (routes_left >= seats_of(play.definition, play.state, route.team).size()) draw_card(play, route.driver);
}

/// Everyone must have. In a class most will do, unless someone is thinking of calling a foul.
bool have_gone_on(const GamePlay& play) {
  const Route& route = *play.state.route;
  const SeatSet waiting = play.attendance.people - route.ready;
  if (waiting.empty()) return true;
  return play.definition.is_class() && 2 * waiting.size() < play.attendance.people.size() &&
         (waiting & route.foul_considerers).empty();
}

}  // namespace

void move_train(GamePlay& play, Team team, int stations) {
  const int station = play.state.train(team).station + stations;
  if (station >= 0) play.emit(TrainMoved{team, station, stations < 0});
}

int toll_for_opening(const Definition& definition, const Route& route, Letter letter, Cell cell) {
  const Condition condition = station_of(definition, route).condition;
  const bool first = cell == Cell{0};
  if (condition == Condition::each_open_vowel) return definition.alphabet->is_vowel(letter, first) ? 1 : 0;
  if (condition == Condition::each_open_consonant) return definition.alphabet->is_consonant(letter, first) ? 1 : 0;
  return 0;
}

int toll(const Definition& definition, const Route& route) {
  if (station_of(definition, route).condition == Condition::each_hint_used) return hints_used(route);
  int gears = 0;
  for (std::size_t at = 0; at < route.cells.size(); ++at) {
    const auto& cell = route.cells[at];
    if (cell && cell->by != OpenedBy::hint)
      gears += toll_for_opening(definition, route, cell->letter, static_cast<Cell>(at));
  }
  return gears;
}

void lose_gears(GamePlay& play, int count, Cause cause) {
  const int lost = std::min(count, play.state.gears);
  if (lost > 0) play.emit(GearsChanged{-lost, cause});
}

bool is_doomed(const Definition& definition, const State& state) {
  const ModeRules& mode = mode_of(definition);
  return mode.crashes_after(state, mode.owed(definition, *state.route).total());
}

void end_route(GamePlay& play, Outcome outcome) {
  play.emit(RouteEnded{outcome, play.state.route->secret});
  play.emit(PhaseEntered{Phase::showing, Clock{ClockKind::showing, showing_time, showing_time}});
}

// Losses come first: a gain cannot save a train that has already crashed.
void score_route(GamePlay& play) {
  const Route& route = *play.state.route;
  const Station& station = station_of(play.definition, route);
  const ModeRules& mode = mode_of(play.definition);
  play.emit(RouteScored{});
  mode.charge_for_route(play);
  if (mode.crashes_after(play.state, 0)) return;

  if (route.played_out()) {
    if (const auto team = earner(station, play.state, *play.definition.alphabet)) grant(play, *team, station.effect);
  }
  if (route.outcome == Outcome::stolen) play.emit(ChoiceOffered{ChoiceKind::gain, rivals_of(route.team), Cause::steal});
  if (route.outcome == Outcome::guessed || !mode.repeats_missed_station()) move_train(play, route.team, 1);
  renew_cards(play);
}

Few<Token, 3> options_for(const State& state, Choice choice) {
  Few<Token, 3> options;
  for (const Hint hint : {Hint::idea, Hint::letter}) {
    const int held = state.train(choice.team).held(hint);
    if (choice.kind == ChoiceKind::gain ? held < max_hints : held > 0) {
      options.push_back(hint == Hint::idea ? Token::idea : Token::letter);
    }
  }
  if (choice.kind == ChoiceKind::loss) options.push_back(Token::gear);
  return options;
}

void make_choice(GamePlay& play, std::optional<Token> token) {
  const Choice choice = play.state.choices.front();
  play.emit(ChoiceMade{});
  if (!token) return;
  if (token == Token::gear) return lose_gears(play, 1, Cause::station);
  const Hint hint = token == Token::idea ? Hint::idea : Hint::letter;
  if (choice.kind == ChoiceKind::gain) return gain_hint(play, choice.team, hint, choice.cause);
  play.emit(HintLost{choice.team, hint, choice.cause});
}

MaybeRefusal perform(GamePlay& play, Seat /*decider*/, const Choose& action) {
  if (!contains(options_for(play.state, play.state.choices.front()), action.option)) return refuse("no_such_option");
  make_choice(play, action.option);
  return allowed;
}

MaybeRefusal perform(GamePlay& play, Seat seat, const GoOn&) {
  play.emit(WentOn{seat});
  if (have_gone_on(play)) score_route(play);
  return allowed;
}

}  // namespace railhead::brain_train
