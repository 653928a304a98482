// One driver and one guesser. Gears are lost as in cooperative play, but each word is played once: after a miss the
// train moves on. There are no clocks and no achievements.
#include "games/brain_train/rules/modes/mode.hpp"
#include "games/brain_train/rules/steps.hpp"

namespace railhead::brain_train {
namespace {

class Solo final : public ModeRules {
 public:
  bool can_seat(int seats) const override { return seats == 2; }
  int teams() const override { return 1; }
  std::string_view path_card(int seats) const override { return together().path_card(seats); }
  Supplies supplies(const Options& options) const override { return together().supplies(options); }
  bool has_gears() const override { return true; }
  int seconds_for(ClockKind /*clock*/, const Options& /*options*/) const override { return 0; }
  bool drivers_take_turns() const override { return false; }

  bool majority_may_answer() const override { return false; }
  bool answers_aloud(const Options& /*options*/) const override { return false; }
  void after_miss(GamePlay& play, Millis /*unused*/) const override { ask_for_association(play); }

  Owed owed(const Definition& definition, const Route& route) const override {
    return together().owed(definition, route);
  }
  void charge_for_route(GamePlay& play) const override { together().charge_for_route(play); }
  bool repeats_missed_station() const override { return false; }
  void charge_for_foul(GamePlay& play, Seat accused) const override { together().charge_for_foul(play, accused); }
  bool foul_can_expose_word() const override { return false; }
  SeatSet must_agree(const Definition& /*definition*/, const State& /*state*/, const Poll& vote) const override {
    return vote.voters;
  }

  bool crashes_after(const State& state, int gears_lost) const override {
    return together().crashes_after(state, gears_lost);
  }
  std::vector<Achievement> achievements(const Definition& /*definition*/, const State& /*state*/) const override {
    return {};
  }

 private:
  static const ModeRules& together() { return cooperative_rules(); }
};

}  // namespace

const ModeRules& solo_rules() {
  static const Solo rules;
  return rules;
}

}  // namespace railhead::brain_train
