#pragma once

#include <map>

#include "games/totems/rules/board.hpp"

namespace railhead::totems {

/// A theme that a table can put on any board.
struct ThemeChoice {
  Translations name;
  Theme theme;
  std::array<std::vector<ChanceCard>, 2> stories;  ///< By side. Only their texts and pictures are used.
  std::map<std::string, std::string> scenery;      ///< For a picture that does not suit, the one to draw instead.
};

/// The same game with other names, pictures and stories. Every chance card still does what it did.
Board with_theme(Board board, const ThemeChoice& choice);

}  // namespace railhead::totems
