#include "games/brain_train/rules/modes/mode.hpp"
#include "games/brain_train/rules/roles.hpp"
#include "games/brain_train/rules/steps.hpp"

namespace railhead::brain_train {
namespace {

MaybeRefusal check_guess(const GamePlay& play, const Word& word) {
  if (auto refusal = check_word(word)) return refusal;
  if (!play.definition.alphabet->can_write(word)) return refuse("wrong_alphabet");
  if (play.state.route->was_answered(word, *play.definition.alphabet)) return refuse("already_answered");
  return allowed;
}

/// Paid at once, on top of what scoring takes.
void pay_for_failure(GamePlay& play, const Station& station) {
  const Route& route = *play.state.route;
  if (station.when != When::failure || !station.applies_on(route.failed_attempts)) return;
  if (station.effect == Effect::lose_gear || play.state.train(route.team).hints_left() == 0) {
    lose_gears(play, 1, Cause::station);
  } else if (!is_doomed(play.definition, play.state)) {
    play.emit(ChoiceOffered{ChoiceKind::loss, route.team, Cause::station});
  }
}

void fail_attempt(GamePlay& play, Millis unused) {
  const Route& route = *play.state.route;
  const Station& station = station_of(play.definition, route);
  play.emit(AttemptFailed{});
  pay_for_failure(play, station);
  if (route.failed_attempts == station.attempts()) return end_route(play, Outcome::missed);
  mode_of(play.definition).after_miss(play, unused);
}

}  // namespace

void take_answer(GamePlay& play, std::optional<Seat> seat, std::optional<Word> word, How how, bool right) {
  const bool steal = play.state.phase() == Phase::stealing;
  play.emit(Answered{seat, std::move(word), how, right, steal});
  if (right) return end_route(play, steal ? Outcome::stolen : Outcome::guessed);
  if (steal) return ask_for_association(play);
  fail_attempt(play, how == How::timed_out ? Millis{} : play.clock_left);
}

bool may_send(const Situation& now, Seat seat, const Proposal* proposal) {
  if (decider_of(now, answering_team(now.state)) == seat) return true;
  return mode_of(now.definition).majority_may_answer() && proposal != nullptr && is_backed(now, *proposal);
}

bool has_room_for_proposal(const Definition& definition, const Route& route) {
  return definition.is_class() || std::ssize(route.proposals) < most_proposals;
}

MaybeRefusal perform(GamePlay& play, Seat seat, const Propose& action) {
  const Route& route = *play.state.route;
  if (route.proposal(action.word, *play.definition.alphabet) != nullptr) return perform(play, seat, Back{action.word});
  if (auto refusal = check_guess(play, action.word)) return refusal;
  if (!has_room_for_proposal(play.definition, route)) return refuse("too_many_proposals");
  play.emit(Proposed{seat, action.word});
  return allowed;
}

MaybeRefusal perform(GamePlay& play, Seat seat, const Back& action) {
  if (play.state.route->proposal(action.word, *play.definition.alphabet) == nullptr) return refuse("no_such_proposal");
  play.emit(Backed{seat, action.word});
  return allowed;
}

MaybeRefusal perform(GamePlay& play, Seat seat, const AskBots&) {
  play.emit(BotsAsked{seat});
  return allowed;
}

MaybeRefusal perform(GamePlay& play, Seat seat, const Answer& action) {
  if (auto refusal = check_guess(play, action.word)) return refusal;
  const Proposal* proposal = play.state.route->proposal(action.word, *play.definition.alphabet);
  if (!may_send(situation_of(play), seat, proposal)) return refuse("not_backed");
  if (!action.marking.known && !action.anyway) return refuse("unknown_answer");
  take_answer(play, seat, action.word, How::typed, action.marking.right);
  return allowed;
}

MaybeRefusal perform(GamePlay& play, Seat seat, const Pass&) {
  take_answer(play, seat, std::nullopt, How::passed, false);
  return allowed;
}

MaybeRefusal perform(GamePlay& play, Seat /*decider*/, const FinalAnswer&) {
  stop_clock(play);
  play.emit(PhaseEntered{Phase::marking});
  return allowed;
}

MaybeRefusal perform(GamePlay& play, Seat /*driver*/, const Mark& action) {
  if (action.result == Heard::unheard) {
    play.emit(PhaseEntered{Phase::guessing, play.state.interrupted.clock});
  } else {
    take_answer(play, decider_of(situation_of(play), red), std::nullopt, How::spoken, action.result == Heard::right);
  }
  return allowed;
}

}  // namespace railhead::brain_train
