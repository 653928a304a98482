#include <fmt/format.h>

#include "cli/commands.hpp"
#include "content/toml.hpp"
#include "games/registry.hpp"

namespace railhead::cli {
namespace {

std::string check_one(const Games& games, const std::string& file) {
  const Toml kind = Toml::open(file)["kind"];
  for (const auto& game : games) {
    if (const auto found = game->check(kind.text(), file)) return *found;
  }
  kind.fail(fmt::format("no game has content of the kind \"{}\"", kind.text()));
}

}  // namespace

int check(const std::vector<std::string>& files) {
  const Games games = all_games(find_resources());
  int status = 0;
  for (const std::string& file : files) {
    try {
      fmt::print("{}: ok, {}\n", file, check_one(games, file));
    } catch (const BadInput& error) {
      fmt::print(stderr, "{}\n", error.what());
      status = 1;
    }
  }
  return status;
}

}  // namespace railhead::cli
