#include <fmt/format.h>

#include "cli/commands.hpp"
#include "game/saved_game.hpp"
#include "games/registry.hpp"
#include "platform/paths.hpp"

namespace railhead::cli {

int replay(const std::string& file) {
  const Games games = all_games(find_resources());
  const std::string saved = read_text(path_named(file));
  try {
    fmt::print("{}", replay_story(games, saved));
  } catch (const BadInput& error) {
    wire::fail_inside(file, error);
  }
  return 0;
}

}  // namespace railhead::cli
