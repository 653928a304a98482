// One team. Each failed attempt costs a gear, and the train crashes at none.
#include "games/brain_train/rules/modes/mode.hpp"
#include "games/brain_train/rules/steps.hpp"

namespace railhead::brain_train {
namespace {

class Cooperative final : public ModeRules {
 public:
  bool can_seat(int seats) const override { return seats >= fewest_players && seats <= most_players; }
  int teams() const override { return 1; }

  std::string_view path_card(int seats) const override {
    if (seats <= 2) return "two";
    return seats == 3 ? "three" : "four";
  }

  Supplies supplies(const Options& options) const override {
    Supplies start{.gears = options.gears};
    start.hints[index(red)] = {options.hints, options.hints};
    return start;
  }

  bool has_gears() const override { return true; }

  int seconds_for(ClockKind clock, const Options& options) const override {
    return clock == ClockKind::hourglass && options.hourglass ? options.hourglass_seconds : 0;
  }

  bool drivers_take_turns() const override { return true; }
  bool majority_may_answer() const override { return true; }
  bool answers_aloud(const Options& options) const override { return options.spoken; }
  void after_miss(GamePlay& play, Millis /*unused*/) const override { ask_for_association(play); }

  Owed owed(const Definition& definition, const Route& route) const override {
    return {route.failed_attempts, toll(definition, route)};
  }

  void charge_for_route(GamePlay& play) const override {
    const Route& route = *play.state.route;
    const Owed gears = owed(play.definition, route);
    lose_gears(play, gears.attempts, Cause::attempts);
    lose_gears(play, gears.station, Cause::station);
    if (route.outcome == Outcome::fouled) lose_gears(play, 1, Cause::foul);
  }

  bool repeats_missed_station() const override { return true; }
  void charge_for_foul(GamePlay& play, Seat /*accused*/) const override { lose_gears(play, 1, Cause::foul); }
  bool foul_can_expose_word() const override { return true; }

  SeatSet must_agree(const Definition& /*definition*/, const State& /*state*/, const Poll& vote) const override {
    return vote.voters;
  }

  bool crashes_after(const State& state, int gears_lost) const override { return gears_lost >= state.gears; }

  std::vector<Achievement> achievements(const Definition& definition, const State& state) const override {
    return achievements_for_a_win(definition, state);
  }
};

}  // namespace

const ModeRules& cooperative_rules() {
  static const Cooperative rules;
  return rules;
}

}  // namespace railhead::brain_train
