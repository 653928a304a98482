#pragma once

#include <functional>
#include <string>

#include "game/making.hpp"

namespace railhead {

struct SimulationRun {
  std::int64_t games = 0;
  std::uint64_t seed = 0;
  int threads = 1;
  /// If set, no game starts after this long, and the findings say how many were played.
  std::optional<Millis> time_limit;
};

struct Findings {
  SimulationRun run;
  double seconds = 0;
  Report report;
};

/// What `--json` prints before the game's own figures.
struct RunFigures {
  std::int64_t games = 0;
  std::uint64_t seed = 0;
  double seconds = 0;
};
RAILHEAD_WIRE(RunFigures, games, seed, seconds)

/// Game N always draws from stream N of the seed, so the findings do not depend on the number of threads.
/// `progress` is told how many games are done, a few times a second, on the calling thread. Without it, a
/// run of one thread uses the calling one.
Findings simulate(Simulation& simulation, const SimulationRun& run,
                  const std::function<void(std::int64_t)>& progress = {});

/// Why these bots, one level a seat, cannot play.
MaybeRefusal check_bots(const Playable& game, const Choices& choices, const std::vector<std::string>& bots);

std::string findings_as_text(const Findings& findings);
std::string findings_as_json(const Findings& findings);
/// One page that needs no other file.
std::string findings_as_html(const Findings& findings);

}  // namespace railhead
