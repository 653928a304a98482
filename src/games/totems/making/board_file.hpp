// Boards, themes and packs as TOML. Reading throws BadInput with the file and line.
#pragma once

#include "content/toml.hpp"
#include "games/totems/gallery.hpp"
#include "games/totems/messages.hpp"
#include "games/totems/theme_choice.hpp"

namespace railhead::totems {

inline constexpr std::string_view theme_kind = "totems-theme";
inline constexpr std::string_view theme_choice_kind = "totems-theme-choice";
inline constexpr std::string_view chance_kind = "totems-chance";
inline constexpr std::string_view rewards_kind = "totems-rewards";

struct BoardFile {
  Board board;
  std::vector<Fault> faults;  ///< Empty if it is sound.
};

BoardFile read_board(const Toml& root, const Gallery& gallery);
Theme read_theme(const Toml& root, const Gallery& gallery);
ThemeChoice read_theme_choice(const Toml& root, const Gallery& gallery);
std::vector<ChanceCard> read_chance(const Toml& root, const Gallery& gallery);
Rewards read_rewards(const Toml& root);
std::string read_colour(const Toml& value);
std::string read_art(const Toml& name, const Gallery& gallery);

}  // namespace railhead::totems
