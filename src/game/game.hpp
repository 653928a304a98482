#pragma once

#include <filesystem>
#include <memory>
#include <string_view>
#include <vector>

#include "game/match.hpp"
#include "game/simulation.hpp"

namespace railhead {

struct GameInfo {
  std::string id;
  int min_seats = 0;
  int max_seats = 0;
  std::vector<std::string> bots;
  RawJson options;  ///< The defaults.
};
RAILHEAD_WIRE(GameInfo, id, min_seats, max_seats, bots, options)

/// Every game has a bot of this level. It stands in for people who are away.
inline constexpr std::string_view stand_in_level = "normal";

/// A kind of game: all that tables, replays and the simulator know of one. Its methods may be called on any thread.
class Game {
 public:
  virtual ~Game() = default;
  virtual const GameInfo& info() const = 0;

  /// Throws BadInput if an option is missing, malformed or out of range.
  virtual void check_options(const json::value& options) const = 0;
  /// Why that many seats, which is within the game's range, cannot start with these options.
  virtual MaybeRefusal check_seats(const json::value& options, int seats) const = 0;
  /// What the lobby shows of the game that these options would make.
  virtual RawJson preview(const json::value& options, int seats) const = 0;

  /// All that a game is played with, content included, so that it replays the same whatever is edited later.
  virtual RawJson define(const json::value& options, int seats, const RawJson& memory) const = 0;
  /// A match that has not begun. Throws BadInput if the definition is malformed.
  virtual std::unique_ptr<Match> open(const json::value& definition) const = 0;

  virtual std::unique_ptr<Simulation> simulation(const SimulationPlan& plan) const = 0;

  /// Checks a content file, and says what it holds. Empty if the `kind` is another game's; throws BadInput if unsound.
  virtual std::optional<std::string> check(std::string_view kind, const std::filesystem::path& file) const = 0;
};

using Games = std::vector<std::unique_ptr<const Game>>;

const Game* find_game(const Games& games, std::string_view id);

MaybeRefusal check_start(const Game& game, const json::value& options, int seats);

/// Applies `changes` to `options`, or refuses, naming the option at fault, and leaves them as they were.
MaybeRefusal change_options(const Game& game, RawJson& options, const json::object& changes);

/// Stored options, with defaults for those that were added since.
json::value with_defaults(const Game& game, const RawJson& options);

}  // namespace railhead
