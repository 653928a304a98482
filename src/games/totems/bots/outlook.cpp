#include "games/totems/bots/outlook.hpp"

#include <cmath>

namespace railhead::totems {
namespace {

constexpr float hopeless = 1e6F;
constexpr int most_sweeps = 100;
/// A move backward depends on the trail, so it is costed at the pace of two dice.
constexpr float turns_a_space = 1.0F / 7;

}  // namespace

// Value iteration. Sweeping from the finish outward settles it in a few passes.
Outlook::Outlook(const Course& course, bool one_die_home) : values_(course.board().spaces.size()) {
  std::vector<std::tuple<int, Space, Stage>> positions;
  for (std::size_t at = 0; at < values_.size(); ++at) {
    for (Stage stage = 0; stage < stage_count; ++stage) {
      const int steps = course.steps_to_go(static_cast<Space>(at), stage);
      if (steps == Course::endless) {
        values_[at][stage] = {hopeless, hopeless, hopeless};
      } else if (steps > 0) {
        positions.emplace_back(steps, static_cast<Space>(at), stage);
      }
    }
  }
  std::ranges::sort(positions);

  float change = 1;
  for (int sweep = 0; sweep < most_sweeps && change > 1e-4F; ++sweep) {
    change = 0;
    for (const auto& [steps, space, stage] : positions) {
      const Value value = weigh(course, space, stage, one_die_home && stage == rescued);
      change = std::max(change, std::abs(value.usual - std::exchange(values_[index(space)][stage], value).usual));
    }
  }
}

float Outlook::best(const Course& course, Space space, Stage stage, int steps, bool by_card) const {
  float least = hopeless;
  for (const Route& route : course.routes(space, steps)) least = std::min(least, after(route, stage, by_card));
  return least;
}

Outlook::Value Outlook::weigh(const Course& course, Space space, Stage stage, bool one_die) const {
  Value value{1, 1};
  for (int roll = 1; roll <= longest_move; ++roll) {
    const float turns = best(course, space, stage, roll, false);
    value.usual += turns * static_cast<float>(6 - std::abs(roll - 7)) / 36;
    if (roll <= 6) value.one_die += turns / 6;
  }
  if (one_die) value.usual = value.one_die;

  const Kind kind = course.board()[space].kind;
  value.landed = value.usual + (kind == Kind::enemy || kind == Kind::trap ? 1.0F : 0.0F);
  if (kind != Kind::chance) return value;

  value.landed = 0;
  for (const auto& pack : course.board().chance) {
    for (const ChanceCard& card : pack) {
      const float delay = card.effect == Effect::back ? turns_a_space * static_cast<float>(card.spaces) : 1;
      const float turns =
          card.effect == Effect::forward ? best(course, space, stage, card.spaces, true) : value.usual + delay;
      value.landed += turns / static_cast<float>(2 * pack.size());
    }
  }
  return value;
}

}  // namespace railhead::totems
