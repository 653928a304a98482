// Who may do what, and when. The same answers refuse an action and fill a view's `can`.
#include <algorithm>

#include "games/brain_train/rules/modes/mode.hpp"
#include "games/brain_train/rules/roles.hpp"
#include "games/brain_train/rules/steps.hpp"

namespace railhead::brain_train {
namespace {

MaybeRefusal only_if(bool condition) {
  if (condition) return allowed;
  return refuse("not_now");
}

MaybeRefusal may_pick_first_driver(const Situation& now, Seat seat, Verb verb) {
  if (verb == Verb::volunteer) {
    if (now.attendance.bots.has(seat)) return only_if(now.attendance.people.empty());
    return only_if(may_drive_first(now, seat));
  }
  if (verb == Verb::name_driver && now.attendance.host != seat) return refuse("host_only");
  return only_if(verb == Verb::name_driver);
}

MaybeRefusal may_vote(const Poll& vote, Seat seat) {
  const bool may_admit = vote.kind == VoteKind::foul && seat == vote.accused;
  if (!vote.voters.has(seat) && !may_admit) return refuse("not_a_voter");
  return only_if(!(vote.yes | vote.no).has(seat));
}

MaybeRefusal may_decide(const Situation& now, Seat seat, Team team) {
  if (decider_of(now, team) != seat) return refuse("decider_only");
  return allowed;
}

MaybeRefusal may_drive(const State& state, Seat seat, bool due) {
  if (seat != state.route->driver) return refuse("driver_only");
  return only_if(due);
}

MaybeRefusal may_discuss(const Situation& now, Seat seat) {
  if (!now.state.route->open() || now.state.phase() == Phase::marking) return refuse("not_now");
  if (seat == now.state.route->driver) return refuse("driver_cannot_guess");
  if (!guessers_of(now, answering_team(now.state)).has(seat)) return refuse("not_your_team");
  return allowed;
}

MaybeRefusal may_answer(const Situation& now, Seat seat, Verb verb) {
  const Route& route = *now.state.route;
  const Team team = answering_team(now.state);
  if (auto refusal = may_discuss(now, seat)) return refusal;
  if (now.state.phase() == Phase::association) return refuse("wait_for_association");
  if (now.state.phase() == Phase::hint) return refuse("not_now");

  if (verb == Verb::ask_bots) {
    if ((guessers_of(now, team) & now.attendance.bots).without(seat).empty()) return refuse("no_bots_to_ask");
    return only_if(!route.bots_asked);
  }
  if (verb == Verb::answer &&
      std::ranges::any_of(route.proposals, [&](const Proposal& one) { return may_send(now, seat, &one); })) {
    return allowed;
  }
  if (auto refusal = may_decide(now, seat, team)) return refusal;
  const bool heard =
      mode_of(now.definition).answers_aloud(now.definition.options) && !now.attendance.bots.has(route.driver);
  return only_if(verb != Verb::final_answer || heard);
}

MaybeRefusal may_call_some_hint(const Situation& now, Seat seat) {
  if (now.state.phase() != Phase::association && now.state.phase() != Phase::guessing) return refuse("not_now");
  if (seat != now.state.route->driver) {
    if (auto refusal = may_decide(now, seat, now.state.route->team)) return refusal;
  }
  return may_call(now, seat, Hint::idea) ? may_call(now, seat, Hint::letter) : allowed;
}

bool has_enough_objectors(const Situation& now, SeatSet objectors) {
  return now.definition.is_class() && objectors.size() >= most_objectors;
}

MaybeRefusal may_object(const Situation& now, Seat seat, Verb verb) {
  const Route& route = *now.state.route;
  if (now.attendance.bots.has(seat)) return refuse("not_now");
  if (verb == Verb::call_foul) {
    if (route.foul_callers.has(seat)) return refuse("already_called_foul");
    return only_if(!accusable_seats(now).empty() && !has_enough_objectors(now, route.foul_callers));
  }
  if (!route.foul || route.appealed) return refuse("not_now");
  if (now.attendance.people.without(route.driver).empty()) return refuse("no_voters");
  return allowed;
}

MaybeRefusal may_consider_foul(const Situation& now, Seat seat) {
  if (auto refusal = may_object(now, seat, Verb::call_foul)) return refusal;
  const SeatSet considerers = now.state.route->foul_considerers;
  return only_if(now.state.phase() == Phase::showing && !considerers.has(seat) &&
                 !has_enough_objectors(now, considerers));
}

}  // namespace

MaybeRefusal may(const Situation& now, Seat seat, Verb verb) {
  const State& state = now.state;
  if (state.phase() == Phase::over) return refuse("game_over");
  if (!state.route) return may_pick_first_driver(now, seat, verb);
  if (state.vote) return verb == Verb::vote ? may_vote(*state.vote, seat) : refuse("vote_open");
  if (!state.choices.empty()) {
    return verb == Verb::choose ? may_decide(now, seat, state.choices.front().team) : refuse("choice_open");
  }

  switch (verb) {
    case Verb::associate: return may_drive(state, seat, state.phase() == Phase::association);
    case Verb::give_idea: return may_drive(state, seat, state.hint == Hint::idea);
    case Verb::give_letter: return may_drive(state, seat, state.hint == Hint::letter);
    case Verb::mark: return may_drive(state, seat, state.phase() == Phase::marking);
    case Verb::give_up:
      return may_drive(state, seat,
                       now.attendance.bots.has(seat) && (state.phase() == Phase::association || state.hint));
    case Verb::call_hint: return may_call_some_hint(now, seat);
    case Verb::take_back_hint: return only_if(state.hint && state.hint_caller == seat);
    case Verb::consider_foul: return may_consider_foul(now, seat);
    case Verb::propose:
    case Verb::back: return may_discuss(now, seat);
    case Verb::ask_bots:
    case Verb::answer:
    case Verb::pass:
    case Verb::final_answer: return may_answer(now, seat, verb);
    case Verb::go_on: return only_if(state.phase() == Phase::showing && !state.route->ready.has(seat));
    case Verb::call_foul:
    case Verb::appeal: return may_object(now, seat, verb);
    default: return refuse("not_now");
  }
}

}  // namespace railhead::brain_train
