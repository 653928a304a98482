// The shortest way on from every space, so that a screen can light it and rank the pawns without knowing a rule.
#pragma once

#include <vector>

#include "games/totems/rules/course.hpp"

namespace railhead::totems {

/// For pawns at one stage. Both lists are by space, and empty where no such pawn can stand.
struct Guide {
  std::vector<std::optional<int>> to_go;     ///< The fewest steps to a win.
  std::vector<std::optional<Space>> onward;  ///< The first of those steps. Empty at the stage's goal too.
};

/// By stage.
std::vector<Guide> guides_to(const Course& course);

}  // namespace railhead::totems
