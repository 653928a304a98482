#include "workshop/simulator.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <vector>

#include "core/few.hpp"

namespace railhead {

Findings simulate(Simulation& simulation, const SimulationRun& run, const std::function<void(std::int64_t)>& progress) {
  const auto start = std::chrono::steady_clock::now();
  const std::int64_t batch =
      run.time_limit ? 1 : std::clamp<std::int64_t>(run.games / (std::int64_t{100} * run.threads), 1, 200);
  std::atomic<std::int64_t> next = 0;

  const auto in_time = [&] {
    return !run.time_limit || next == 0 || std::chrono::steady_clock::now() < start + *run.time_limit;
  };

  // Each thread makes its own fork, so that no two count in one cache line.
  const auto work = [&] {
    std::unique_ptr<Simulation> fork = simulation.fork();
    while (in_time()) {
      const std::int64_t first = next.fetch_add(batch);
      if (first >= run.games) break;
      for (std::int64_t number = first; number < std::min(first + batch, run.games); ++number) {
        Chance chance = Chance::seeded(run.seed, static_cast<std::uint64_t>(number));
        fork->play(number, chance);
      }
    }
    return fork;
  };
  std::vector<std::future<std::unique_ptr<Simulation>>> workers(static_cast<std::size_t>(run.threads));
  const std::launch where = run.threads == 1 && !progress ? std::launch::deferred : std::launch::async;
  for (auto& worker : workers) worker = std::async(where, work);
  for (const auto& worker : workers) {
    while (progress && worker.wait_for(std::chrono::milliseconds{200}) != std::future_status::ready)
      progress(std::min(next.load(), run.games));
  }
  for (auto& worker : workers) simulation.absorb(*worker.get());

  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
  return {{std::min(next.load(), run.games), run.seed, run.threads}, taken.count(), simulation.report()};
}

MaybeRefusal check_bots(const Playable& game, const Choices& choices, const std::vector<std::string>& bots) {
  const auto known = [&](const std::string& bot) { return contains(game.info().bots, bot); };
  if (!std::ranges::all_of(bots, known)) return refuse("no_such_bot");
  Choices with_bots = choices;
  with_bots.bots = choices.seats;
  return check_start(game, with_bots);
}

}  // namespace railhead
