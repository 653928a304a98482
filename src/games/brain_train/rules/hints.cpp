#include "games/brain_train/rules/steps.hpp"

namespace railhead::brain_train {
namespace {

constexpr std::array<int, 2> limit_a_route{1, 2};

/// Goes back to what the hint interrupted. An hourglass on its side can be stood either way up.
void resume(GamePlay& play, std::optional<bool> flip) {
  Stage stage = play.state.interrupted;
  if (stage.clock && stage.clock->kind == ClockKind::hourglass && flip.value_or(flipping_gains(*stage.clock))) {
    stage.clock->left = stage.clock->total - stage.clock->left;
  }
  play.emit(PhaseEntered{stage.phase, stage.clock});
}

}  // namespace

// Only the driver is told that no cell is closed: to a decider, that would give away the word's length.
MaybeRefusal may_call(const Situation& now, Seat seat, Hint hint) {
  const Route& route = *now.state.route;
  if (now.state.train(route.team).held(hint) <= 0) return refuse("no_hint_left");
  if (route.hints_used[index(hint)] >= limit_a_route[index(hint)]) return refuse("hint_limit");
  if (hint == Hint::letter && seat == route.driver && !route.has_closed_cell()) return refuse("no_closed_cell");
  return allowed;
}

bool flipping_gains(const Clock& glass) { return glass.total - glass.left > glass.left; }

MaybeRefusal perform(GamePlay& play, Seat seat, const CallHint& action) {
  if (auto refusal = may_call(situation_of(play), seat, action.hint)) return refusal;
  play.emit(HintCalled{seat, action.hint});
  if (action.hint == Hint::letter && !play.state.route->has_closed_cell()) {
    play.emit(HintLapsed{action.hint});
    return allowed;
  }
  stop_clock(play);
  play.emit(PhaseEntered{Phase::hint, full_clock(play.definition, ClockKind::hint)});
  return allowed;
}

MaybeRefusal perform(GamePlay& play, Seat seat, const TakeBackHint&) {
  if (play.waited > take_back_time) return refuse("too_late");
  play.emit(HintTakenBack{seat, *play.state.hint});
  resume(play, false);
  return allowed;
}

MaybeRefusal perform(GamePlay& play, Seat /*driver*/, const GiveIdea& action) {
  if (auto refusal = check_word(action.word)) return refusal;
  if (auto refusal = check_with_referee(play, action.word, action.assessment, action.anyway)) return refusal;
  play.emit(HintSpent{Hint::idea});
  if (action.assessment.verdict == Verdict::foul) {
    foul_by_referee(play, action.word, action.assessment.reason);
    return allowed;
  }
  play.emit(IdeaGiven{action.word});
  note_doubt(play, action.word, action.assessment);
  resume(play, action.flip);
  return allowed;
}

MaybeRefusal perform(GamePlay& play, Seat /*driver*/, const GiveLetter& action) {
  const Route& route = *play.state.route;
  if (index(action.cell) >= route.secret.size()) return refuse("no_such_cell");
  if (route.cells[index(action.cell)]) return refuse("already_open");
  play.emit(HintSpent{Hint::letter});
  open_cell(play, action.cell, OpenedBy::hint);
  resume(play, action.flip);
  return allowed;
}

// The hint is spent and the glass is not turned, or calling hints would stop the clock for free.
void miss_hint(GamePlay& play) {
  play.emit(HintSpent{*play.state.hint});
  lapse_hint(play);
}

void lapse_hint(GamePlay& play) {
  play.emit(HintLapsed{*play.state.hint});
  resume(play, false);
}

}  // namespace railhead::brain_train
