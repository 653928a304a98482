#pragma once

#include <map>
#include <set>
#include <string>

#include "games/totems/rules/board.hpp"

namespace railhead::totems {

/// The built-in pictures. A board only names them, so nothing that a user wrote is ever drawn.
class Gallery {
 public:
  /// Takes an SVG document with a view box of 100 by 100.
  void add(const std::string& name, std::string svg);

  bool has(const std::string& name) const { return pictures_.contains(name); }
  /// Whether it fills only the middle half of its height, as it says with `class="piece"`.
  bool is_piece(const std::string& name) const { return pieces_.contains(name); }
  /// SVG `<defs>` with a `<symbol id="art-NAME">` for each picture that the board, its theme or its cards need.
  std::string symbols_for(const Board& board) const;

 private:
  std::map<std::string, std::string> pictures_;
  std::set<std::string> pieces_;
};

/// A square picture centred on a point.
std::string picture(const std::string& name, double x, double y, double size);

}  // namespace railhead::totems
