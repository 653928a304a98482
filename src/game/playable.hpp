#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "game/content.hpp"
#include "game/match.hpp"

namespace railhead {

namespace wire {
class Schema;
}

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

/// What a game is to be played with.
struct Choices {
  json::value options;
  int seats = 0;
  std::span<const Content> content;  ///< Takes the place of the built-in content of its kind.
  int bots = 0;                      ///< How many of the seats are theirs.
  /// By seat, a number for each player that stays theirs from game to game. Empty away from a table.
  std::vector<int> players;

  const Content* find(std::string_view kind) const;
};

/// A match that has not begun, and the definition to store with it.
struct NewMatch {
  RawJson definition;
  std::unique_ptr<Match> match;
};

/// A kind of game: all that tables and replays know of one. Its methods may be called on any thread.
class Playable {
 public:
  virtual ~Playable() = default;

  virtual const GameInfo& info() const = 0;

  /// Throws BadInput if an option is missing, malformed or out of range.
  virtual void check_options(const json::value& /*options*/) const {}
  /// Why that many seats, which is within the game's range, cannot start with these choices.
  virtual MaybeRefusal check_seats(const Choices& /*choices*/) const { return allowed; }
  /// What the lobby shows of the game that these choices would make.
  virtual RawJson preview(const Choices& /*choices*/) const { return {"{}"}; }

  /// All that a game is played with, content included, so that it replays the same whatever is edited later.
  virtual RawJson define(const Choices& choices, const RawJson& memory) const = 0;
  /// A match that has not begun. Throws BadInput if the definition is malformed.
  virtual std::unique_ptr<Match> open(const json::value& definition) const = 0;
  /// `define`, then `open`. A game with a large definition can override it, to spare reading back what it just wrote.
  virtual NewMatch create(const Choices& choices, const RawJson& memory) const;

  /// Adds the game's options, views, actions and events to the protocol's schema.
  virtual void describe(wire::Schema& /*schema*/) const {}
};

using Games = std::vector<std::unique_ptr<const Playable>>;

const Playable* find_game(const Games& games, std::string_view id);
MaybeRefusal check_start(const Playable& game, const Choices& choices);

/// Applies `changes` to `options`, or refuses, naming the option at fault, and leaves them as they were.
MaybeRefusal change_options(const Playable& game, RawJson& options, const json::object& changes);
/// Stored options, with defaults for those that were added since.
json::value with_defaults(const Playable& game, const RawJson& options);
/// The options with those that the content needs.
RawJson options_for(const Playable& game, RawJson options, std::span<const Content> content);

}  // namespace railhead
