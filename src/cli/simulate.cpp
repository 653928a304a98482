#include <fmt/format.h>
#include <unistd.h>

#include <fstream>
#include <thread>

#include "cli/commands.hpp"
#include "core/few.hpp"
#include "games/registry.hpp"
#include "workshop/simulator.hpp"

namespace railhead::cli {
namespace {

/// A value is JSON if it can be read so, and text otherwise.
json::value value_of(std::string_view text) {
  try {
    return wire::parse(text);
  } catch (const BadInput&) {
    return json::string(text);
  }
}

RawJson options_of(const Game& game, const Simulate& flags) {
  std::vector<std::string> settings = flags.options;
  if (!flags.language.empty() && game.info().options.parsed().as_object().contains("language"))
    settings.push_back("language=" + flags.language);
  RawJson options = game.info().options;
  for (const std::string_view setting : settings) {
    const std::size_t equals = setting.find('=');
    json::object change;
    change[setting.substr(0, equals)] = value_of(setting.substr(equals + 1));
    if (change_options(game, options, change)) {
      throw BadUsage(
          fmt::format("cannot set {}; the options and their defaults are {}", setting, game.info().options.text));
    }
  }
  return options;
}

SimulationPlan plan_of(const Game& game, const Simulate& flags) {
  const GameInfo& info = game.info();
  for (const std::string& bot : flags.bots) {
    if (!contains(info.bots, bot))
      throw BadUsage(fmt::format("{} has no bot \"{}\"; choose from {}", info.id, bot, fmt::join(info.bots, ", ")));
  }
  const auto seats = static_cast<int>(flags.bots.size());
  if (seats < info.min_seats || seats > info.max_seats)
    throw BadUsage(fmt::format("{} needs {} to {} bots", info.id, info.min_seats, info.max_seats));
  SimulationPlan plan{flags.bots, options_of(game, flags), flags.content};
  if (const auto refusal = game.check_seats(plan.options.parsed(), seats)) {
    throw BadUsage(fmt::format("{} bots cannot play with these options ({})", seats, refusal->code));
  }
  return plan;
}

void show_progress(std::int64_t done, std::int64_t games) {
  constexpr std::int64_t width = 40;
  fmt::print(stderr, "\r[{:<{}}] {:3}%", std::string(static_cast<std::size_t>(width * done / games), '#'), width,
             100 * done / games);
}

}  // namespace

int simulate(const Simulate& flags) {
  const Games games = all_games(find_resources());
  const Game* game = find_game(games, flags.game);
  if (game == nullptr) {
    std::vector<std::string> ids;
    for (const auto& one : games) ids.push_back(one->info().id);
    throw BadUsage(fmt::format("no game \"{}\"; choose from {}", flags.game, fmt::join(ids, ", ")));
  }
  const auto simulation = game->simulation(plan_of(*game, flags));

  std::ofstream page;
  if (!flags.report.empty()) page.open(flags.report);
  if (!page) throw BadInput(fmt::format("cannot write {}", flags.report));

  const bool terminal = ::isatty(STDERR_FILENO) != 0;
  const int threads =
      flags.threads > 0 ? flags.threads : static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
  const Findings findings = railhead::simulate(*simulation, {flags.games, flags.seed, threads}, [&](std::int64_t done) {
    if (terminal) show_progress(done, flags.games);
  });
  if (terminal) fmt::print(stderr, "\r\x1b[K");

  fmt::print("{}", flags.json ? findings_as_json(findings) : findings_as_text(findings));
  if (page.is_open() && !(page << findings_as_html(findings) << std::flush))
    throw BadInput(fmt::format("cannot write {}", flags.report));
  return 0;
}

}  // namespace railhead::cli
