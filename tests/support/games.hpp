#pragma once

#include "games/registry.hpp"
#include "support/places.hpp"

namespace railhead::test {

inline const Games& games() {
  static const Games all = all_games(resources());
  return all;
}

}  // namespace railhead::test
