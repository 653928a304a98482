#pragma once

#include <cstdint>
#include <memory>

#include "game/report.hpp"

namespace railhead {

/// Plays bots against each other and counts what happens. It counts in whole numbers, so the way in which games are
/// shared among threads cannot change the result.
class Simulation {
 public:
  virtual ~Simulation() = default;

  /// A copy for another thread. Call it before any game is played.
  virtual std::unique_ptr<Simulation> fork() const = 0;
  /// `number` decides who sits where.
  virtual void play(std::int64_t number, Chance& chance) = 0;
  /// Adds the counts of a fork.
  virtual void absorb(const Simulation& fork) = 0;
  virtual Report report() const = 0;
};

}  // namespace railhead
