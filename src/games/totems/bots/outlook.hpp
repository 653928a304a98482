#pragma once

#include "games/totems/rules/state.hpp"

namespace railhead::totems {

/// The expected turns to finish from every position, for a lone pawn that takes the best fork.
class Outlook {
 public:
  Outlook(const Course& course, bool one_die_home);

  float turns_left(Space space, Stage stage) const { return values_[index(space)][stage].usual; }
  /// The same, if the next roll is of one die.
  float with_one_die(Space space, Stage stage) const { return values_[index(space)][stage].one_die; }
  /// Once a route is walked, with whatever its last space sets off.
  float after(const Route& route, Stage before, bool by_card) const {
    const Value& value = values_[index(route.to())][route.stage_after(before)];
    return by_card ? value.usual : value.landed;
  }

 private:
  struct Value {
    float usual = 0;
    float one_die = 0;
    float landed = 0;
  };

  float best(const Course& course, Space space, Stage stage, int steps, bool by_card) const;
  Value weigh(const Course& course, Space space, Stage stage, bool one_die) const;

  std::vector<std::array<Value, stage_count>> values_;
};

}  // namespace railhead::totems
