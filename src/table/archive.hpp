#pragma once

#include "game/saved_game.hpp"
#include "store/store.hpp"

namespace railhead {

struct FinishedGame {
  std::string id;
  std::string game;
  std::vector<Player> players;
};

/// Adds the saved game to the commit that ends it. It is put together from the journal, so that a table need not hold
/// its game's past in memory.
void add_saved_game(Commit& last, const FinishedGame& finished, Store& store);

}  // namespace railhead
