#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/game.hpp"

namespace railhead {

inline constexpr int saved_game_format = 1;

struct Player {
  std::string name;
  std::optional<std::string> bot;
};
RAILHEAD_WIRE(Player, name, bot)

struct SavedStep {
  Millis at;  ///< Since 1970.
  std::vector<RawJson> events;
};
RAILHEAD_WIRE(SavedStep, at, events)

/// A finished game with all that it was played with. It holds no token, chat or table code.
struct SavedGame {
  int format = saved_game_format;
  std::string game;
  std::vector<Player> players;
  RawJson definition;
  std::vector<SavedStep> steps;
};
RAILHEAD_WIRE(SavedGame, format, game, players, definition, steps)

/// `steps` is the items of that list, as JSON with commas between.
std::string write_saved_game(const std::string& game, const std::vector<Player>& players, const RawJson& definition,
                             std::string_view steps);

// Both of these check the game as they play it through, and throw BadInput naming the step at fault.

/// The replay that docs/protocol.md describes.
std::string replay_frames(const Games& games, std::string_view saved);

/// The game in English, a line an event.
std::string replay_story(const Games& games, std::string_view saved);

}  // namespace railhead
