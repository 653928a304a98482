#include <fmt/format.h>

#include <cstdio>

#include "cli/commands.hpp"
#include "cli/content.hpp"
#include "games/registry.hpp"

namespace railhead::cli {

int check(const std::vector<std::string>& files) {
  const Games games = all_games(find_resources());
  int status = 0;
  for (const std::string& file : files) {
    try {
      fmt::print("{}: ok, {}\n", file, inspect_file(games, file).summary);
    } catch (const BadInput& error) {
      fmt::print(stderr, "{}\n", error.what());
      status = 1;
    }
  }
  return status;
}

}  // namespace railhead::cli
