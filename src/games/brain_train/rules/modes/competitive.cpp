// Two teams race against the hourglass, with no gears, and may steal each other's words.
#include "games/brain_train/rules/modes/mode.hpp"
#include "games/brain_train/rules/roles.hpp"
#include "games/brain_train/rules/steps.hpp"

namespace railhead::brain_train {
namespace {

class Competitive final : public ModeRules {
 public:
  bool can_seat(int seats) const override { return seats == 4 || seats == 6 || seats == 8; }
  int teams() const override { return 2; }
  std::string_view path_card(int /*seats*/) const override { return "competitive"; }

  // Red starts, and so goes without an Idea.
  Supplies supplies(const Options& /*options*/) const override {
    Supplies start;
    start.hints[index(red)] = {0, 1};
    start.hints[index(blue)] = {1, 1};
    return start;
  }

  bool has_gears() const override { return false; }

  int seconds_for(ClockKind clock, const Options& options) const override {
    if (clock == ClockKind::association) return options.association_seconds;
    return clock == ClockKind::hint ? options.hint_seconds : options.hourglass_seconds;
  }

  bool drivers_take_turns() const override { return true; }
  bool majority_may_answer() const override { return false; }
  bool answers_aloud(const Options& /*options*/) const override { return false; }

  // The rivals get a full hourglass and whatever sand the driver's team left.
  void after_miss(GamePlay& play, Millis unused) const override {
    const Millis time = std::chrono::seconds{play.definition.options.hourglass_seconds} + unused;
    play.emit(PhaseEntered{Phase::stealing, Clock{ClockKind::hourglass, time, time}});
  }

  Owed owed(const Definition& /*definition*/, const Route& /*route*/) const override { return {}; }

  void charge_for_route(GamePlay& play) const override {
    const Route& route = *play.state.route;
    if (route.outcome == Outcome::fouled) move_train(play, route.team, -1);
  }

  bool repeats_missed_station() const override { return true; }
  void charge_for_foul(GamePlay& play, Seat accused) const override {
    play.emit(ChoiceOffered{ChoiceKind::gain, rivals_of(team_of(play.definition, play.state, accused)), Cause::foul});
  }

  bool foul_can_expose_word() const override { return false; }

  // The team that stands to lose.
  SeatSet must_agree(const Definition& definition, const State& state, const Poll& vote) const override {
    const Team accused = team_of(definition, state, vote.accused);
    return seats_of(definition, state, vote.kind == VoteKind::foul ? accused : rivals_of(accused));
  }

  bool crashes_after(const State& /*state*/, int /*gears_lost*/) const override { return false; }

  std::vector<Achievement> achievements(const Definition& /*definition*/, const State& /*state*/) const override {
    return {};
  }
};

}  // namespace

const ModeRules& competitive_rules() {
  static const Competitive rules;
  return rules;
}

}  // namespace railhead::brain_train
