#include "workshop/simulator.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <vector>

namespace railhead {

Findings simulate(Simulation& simulation, const SimulationRun& run, const std::function<void(std::int64_t)>& progress) {
  const auto start = std::chrono::steady_clock::now();
  const std::int64_t batch = std::clamp<std::int64_t>(run.games / (std::int64_t{100} * run.threads), 1, 1000);
  std::atomic<std::int64_t> next = 0;

  // Each thread makes its own fork, so that no two count in one cache line.
  const auto work = [&] {
    std::unique_ptr<Simulation> fork = simulation.fork();
    for (std::int64_t first = 0; (first = next.fetch_add(batch)) < run.games;) {
      for (std::int64_t number = first; number < std::min(first + batch, run.games); ++number) {
        Chance chance = Chance::seeded(run.seed, static_cast<std::uint64_t>(number));
        fork->play(number, chance);
      }
    }
    return fork;
  };
  std::vector<std::future<std::unique_ptr<Simulation>>> workers(static_cast<std::size_t>(run.threads));
  for (auto& worker : workers) worker = std::async(std::launch::async, work);
  for (const auto& worker : workers) {
    while (worker.wait_for(std::chrono::milliseconds{200}) != std::future_status::ready)
      progress(std::min(next.load(), run.games));
  }
  for (auto& worker : workers) simulation.absorb(*worker.get());

  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
  return {run, taken.count(), simulation.report()};
}

}  // namespace railhead
