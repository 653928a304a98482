// A board with its packs and theme, as plain data. docs/content.md describes its file.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/seat.hpp"
#include "text/language.hpp"

namespace railhead::totems {

inline constexpr int fewest_players = 2;
inline constexpr int most_players = 4;
inline constexpr int piece_count = 4;
/// The journey has a leg to each piece, one to the centre, and this last one.
inline constexpr std::size_t way_home = piece_count + 1;
inline constexpr std::size_t leg_count = way_home + 1;
inline constexpr int longest_move = 12;
inline constexpr int longest_retreat = 6;

/// A place in the board's list of spaces.
enum class Space : std::uint16_t {};
enum class Side : std::uint8_t {};
/// A place in the board's list of turntables.
enum class Table : std::uint8_t {};

enum class Kind : std::uint8_t { plain, start, chance, reward, enemy, trap, piece, centre };

using Point = std::array<int, 2>;

struct Square {
  std::string id;
  Kind kind = Kind::plain;
  Point at{};
  std::vector<Space> next;
  int piece = 0;     ///< From 1, on a piece point.
  int shortcut = 0;  ///< From 1, on a shortcut.
};

/// A disc of four equal lanes, listed clockwise. Turning it moves the pawns, never the roads.
struct Turntable {
  Point at{};
  int radius = 0;
  std::array<std::vector<Space>, 4> lanes;
};

enum class Effect : std::uint8_t { forward, back, miss_turn };

struct ChanceCard {
  Effect effect{};
  int spaces = 0;
  std::string art;
  Translations text;
};

enum class Reward : std::uint8_t { quarter, half, freeze };
inline constexpr std::array all_rewards{Reward::quarter, Reward::half, Reward::freeze};

/// A pile of reward cards, in no order.
struct Rewards {
  int quarter = 0;
  int half = 0;
  int freeze = 0;

  int& operator[](Reward card) { return card == Reward::quarter ? quarter : card == Reward::half ? half : freeze; }
  int operator[](Reward card) const { return card == Reward::quarter ? quarter : card == Reward::half ? half : freeze; }
  int size() const { return quarter + half + freeze; }
  Rewards operator-(const Rewards& other) const {
    return {quarter - other.quarter, half - other.half, freeze - other.freeze};
  }
  bool operator==(const Rewards&) const = default;
};

/// Every `art` is the name of a built-in picture.
struct SideTheme {
  Translations name;
  Translations building;
  Translations captive;
  std::array<std::string, 2> pawn_art;
  std::array<std::string, piece_count> piece_art;
  std::string captive_art;
};

struct BoardArt {
  std::string start, chance, reward, enemy, trap, piece, centre, corner, turntable;
};

struct Theme {
  std::string ground, road, ink;
  BoardArt art;
  std::array<SideTheme, 2> sides;
};

struct Scenery {
  std::string art;
  Point at{};
  int size = 0;
};

/// A stretch of coloured ground, under the scenery.
struct Land {
  std::string colour;
  std::vector<Point> outline;
};

struct Board {
  Translations name;
  bool own_design = false;
  std::vector<Square> spaces;
  std::vector<Turntable> turntables;
  std::array<std::vector<ChanceCard>, 2> chance;  ///< By side.
  Rewards rewards;

  int width = 0;
  int height = 0;
  std::array<Point, most_players> corners{};
  Theme theme;
  std::vector<Scenery> scenery;
  std::vector<Land> lands;
  std::vector<std::string> roads;  ///< A colour for each leg, or none to use the theme's.

  const Square& operator[](Space space) const { return spaces[index(space)]; }
};

namespace limits {
inline constexpr std::size_t spaces = 1000;
inline constexpr std::size_t exits = 3;
inline constexpr std::size_t destinations = 16;  ///< Of one roll.
inline constexpr std::size_t turntables = 8;
inline constexpr std::size_t lane_spaces = 8;
inline constexpr std::size_t chance_cards = 60;
inline constexpr std::size_t scenery = 1000;
inline constexpr std::size_t lands = 40;
inline constexpr std::size_t outline_points = 60;
inline constexpr int shortcuts = 99;
inline constexpr int rewards_of_a_kind = 60;
inline constexpr int fewest_rewards = 2 * most_players + 1;  ///< Full hands, and one to draw.
inline constexpr int shortest_side = 400;
inline constexpr int longest_side = 8000;
}  // namespace limits

/// The picture at each turntable's hub, which is also its name.
inline constexpr std::array<std::string_view, limits::turntables> table_emblems{"sun",  "moon", "star",  "rainbow",
                                                                                "fish", "bee",  "acorn", "mushroom"};

}  // namespace railhead::totems
