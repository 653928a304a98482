#include "games/brain_train/rules/rules.hpp"

#include "games/brain_train/rules/modes/mode.hpp"
#include "games/brain_train/rules/roles.hpp"
#include "games/brain_train/rules/steps.hpp"

namespace railhead::brain_train {
namespace {

MaybeRefusal perform(GamePlay& play, Seat /*host*/, const NameDriver& action) {
  if (!SeatSet::all(play.definition.seats).has(action.seat)) return refuse("no_such_member");
  play.emit(DriverChosen{action.seat});
  begin_route(play, action.seat);
  return allowed;
}

MaybeRefusal perform(GamePlay& play, Seat seat, const Volunteer&) { return perform(play, seat, NameDriver{seat}); }

/// Takes every step that needs no one's decision.
void settle(GamePlay& play) {
  const Definition& definition = play.definition;
  const State& state = play.state;
  if (!state.route || state.vote) return;

  if (mode_of(definition).crashes_after(state, 0)) {
    if (state.route->open()) play.emit(RouteEnded{Outcome::missed, state.route->secret});
    return play.emit(GameEnded{});
  }

  const bool arrived = state.train(state.route->team).station == definition.routes();
  while (!state.choices.empty()) {
    const auto options = options_for(state, state.choices.front());
    if (options.size() > 1 && !arrived) return;
    make_choice(play, options.empty() ? std::nullopt : std::optional(options[0]));
  }
  if (arrived) return play.emit(GameEnded{state.route->team});

  if (state.phase() == Phase::scored) {
    const bool again = state.route->outcome == Outcome::restarted;
    begin_route(play, again ? state.route->driver : next_driver(situation_of(play)));
  }
  if (state.route->open() && is_doomed(definition, state)) end_route(play, Outcome::missed);
}

std::string_view name_of(ClockKind kind) {
  constexpr std::array<std::string_view, 4> names{"hourglass", "association", "hint", "showing"};
  return names[index(kind)];
}

}  // namespace

std::optional<Clock> full_clock(const Definition& definition, ClockKind kind) {
  const int seconds = mode_of(definition).seconds_for(kind, definition.options);
  if (seconds == 0) return std::nullopt;
  return Clock{kind, std::chrono::seconds{seconds}, std::chrono::seconds{seconds}};
}

void stop_clock(GamePlay& play) {
  if (play.state.stage.clock) play.emit(ClockStopped{play.clock_left});
}

void begin_game(GamePlay& play) { draw_missing_cards(play); }

MaybeRefusal act(GamePlay& play, Seat seat, const Action& action) {
  if (auto refusal = may(situation_of(play), seat, verb_of(action))) return refusal;
  if (auto refusal = std::visit([&](const auto& chosen) { return perform(play, seat, chosen); }, action))
    return refusal;
  settle(play);
  return allowed;
}

void run_out_of_time(GamePlay& play) {
  if (play.state.vote) {
    close_vote(play);
  } else if (play.state.phase() == Phase::showing) {
    score_route(play);
  } else if (play.state.phase() == Phase::hint) {
    miss_hint(play);
  } else {
    take_answer(play, std::nullopt, std::nullopt, How::timed_out, false);
  }
  settle(play);
}

void give_new_word(GamePlay& play, Seat seat) {
  const State& state = play.state;
  const bool driving = state.route && state.route->driver == seat && state.phase() != Phase::scored;
  if (!driving) return replace_card(play, seat, Cause::new_player);
  if (state.route->open()) end_route(play, Outcome::restarted);
}

std::optional<Countdown> countdown_of(const State& state) {
  if (state.vote) return Countdown{"vote", voting_time, voting_time};
  if (!state.choices.empty() || !state.stage.clock) return std::nullopt;
  return Countdown{name_of(state.stage.clock->kind), state.stage.clock->left, state.stage.clock->total};
}

SeatSet awaited_seats(const Definition& definition, const State& state, const Attendance& attendance) {
  const Situation now{definition, state, attendance};
  const auto decider = [&](Team team) -> SeatSet {
    return {decider_of(now, team).value_or(*guessers_of(now, team).next_after(state.route->driver))};
  };
  if (state.vote) return {};
  if (!state.choices.empty()) return decider(state.choices.front().team);
  switch (state.phase()) {
    case Phase::choosing_driver: return attendance.host ? SeatSet{*attendance.host} : SeatSet::all(definition.seats);
    case Phase::association:
    case Phase::hint:
    case Phase::marking: return {state.route->driver};
    case Phase::guessing:
    case Phase::stealing: return decider(answering_team(state));
    default: return {};
  }
}

bool is_stalled(const Situation& now) {
  return !(awaited_seats(now.definition, now.state, now.attendance) - now.attendance.present()).empty();
}

bool must_stay_silent(const State& state, Seat seat) {
  return state.route && state.route->open() && state.route->driver == seat;
}

}  // namespace railhead::brain_train
