// What Totems 'n' Towers sends besides views and events: to a lobby, to a table's history and to the workshop.
#pragma once

#include "game/report.hpp"
#include "games/totems/wire.hpp"

namespace railhead::totems {

struct BoardInfo {
  std::string id;
  Translations name;
  bool own_design = false;
};
RAILHEAD_WIRE(BoardInfo, id, name, own_design)

struct ThemeInfo {
  std::string id;
  Translations name;
};
RAILHEAD_WIRE(ThemeInfo, id, name)

struct Preview {
  std::vector<BoardInfo> boards;
  std::array<Translations, 2> sides;
  std::vector<ThemeInfo> themes;
};
RAILHEAD_WIRE(Preview, boards, sides, themes)

struct Setup {
  Options options;
  std::vector<Side> sides;
  Translations name;
  std::string_view svg;
  int width = 0;
  int height = 0;
  std::array<Point, most_players> corners{};
  std::vector<Square> spaces;
  std::vector<Turntable> turntables;
  Theme theme;
  std::array<std::vector<ChanceCard>, 2> chance;
  std::vector<Guide> guides;
};
RAILHEAD_WIRE(Setup, options, sides, name, svg, width, height, corners, spaces, turntables, theme, chance, guides)

/// What a table's history keeps of a game.
struct Summary {
  Translations board;
  int rounds = 0;
  Omittable<std::vector<std::vector<Feat>>> feats;  ///< By seat. Older summaries have none.
};
RAILHEAD_WIRE(Summary, board, rounds, feats)

// The workshop

inline constexpr std::string_view board_kind = "totems-board";

struct BoardLabel {
  Translations name;
  int spaces = 0;
  std::array<Translations, 2> sides;
};
RAILHEAD_WIRE(BoardLabel, name, spaces, sides)

struct BoardDetails {
  std::string svg;
};
RAILHEAD_WIRE(BoardDetails, svg)

struct WinShares {
  std::vector<Share> bots;
  std::vector<Share> sides;
  std::vector<Share> turn_order;
};
RAILHEAD_WIRE(WinShares, bots, sides, turn_order)

struct RoundCounts {
  int median = 0;
  int p99 = 0;
  std::vector<std::int64_t> histogram;
};
RAILHEAD_WIRE(RoundCounts, median, p99, histogram)

struct Branch {
  std::string to;
  int shortcut = 0;
  Share taken;
};
RAILHEAD_WIRE(Branch, to, shortcut, taken)

struct Fork {
  std::string space;
  std::vector<Branch> branches;
};
RAILHEAD_WIRE(Fork, space, branches)

/// In turns.
struct TurntableCosts {
  double turn_cost = 0;
  double die_cost = 0;
};
RAILHEAD_WIRE(TurntableCosts, turn_cost, die_cost)

struct RewardPlays {
  std::int64_t quarter = 0;
  std::int64_t half = 0;
  std::int64_t freeze = 0;
};
RAILHEAD_WIRE(RewardPlays, quarter, half, freeze)

struct Figures {
  std::vector<std::int64_t> wins;
  std::map<std::string, std::int64_t> wins_by_side;
  WinShares shares;
  RoundCounts rounds;
  std::int64_t capped = 0;
  double table_turns = 0;
  double freezes = 0;
  double lead_changes = 0;
  std::vector<Fork> forks;
  std::vector<TurntableCosts> turntables;
  RewardPlays reward_cards;
  std::array<std::vector<std::int64_t>, 2> chance_cards;
  std::vector<std::int64_t> landings;
  std::string checksum;
};
RAILHEAD_WIRE(Figures, wins, wins_by_side, shares, rounds, capped, table_turns, freezes, lead_changes, forks,
              turntables, reward_cards, chance_cards, landings, checksum)

}  // namespace railhead::totems
