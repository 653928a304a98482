#pragma once

#include <span>

#include "games/totems/gallery.hpp"

namespace railhead::totems {

/// The one renderer of boards, for screens and paper. It draws unsound boards too, in the board's own units.
class Drawing {
 public:
  /// To save ink it leaves out the ground and the scenery.
  explicit Drawing(const Board& board, bool save_ink = false);

  double step() const { return step_; }

  /// SVG elements, which need the gallery's symbols.
  std::string whole() const;
  /// What turns, without its number.
  std::string disc(std::size_t table) const;
  std::string number_of(std::size_t table) const;
  /// A spot on each space, the larger and hotter the higher its count.
  std::string heat(std::span<const std::int64_t> counts) const;

  /// A document of the whole board, with `overlay` on top.
  std::string document(const Gallery& gallery, std::string_view overlay = {}) const;

 private:
  using Link = std::pair<Space, Space>;

  /// `width` is in steps.
  std::string roads(const std::vector<Link>& links, std::string_view colour, double width, double opacity = 1) const;
  std::string ground_roads(const std::vector<Link>& links) const;
  std::string gates(std::size_t table) const;
  /// How far along a link its arrow lies.
  double arrow_place(Link link) const;
  std::string arrows(const std::vector<Link>& links) const;
  std::string space(const Square& square) const;
  std::string numeral(Point at, std::size_t number, double size) const;
  double size_of(const Square& square) const;

  const Board& board_;
  bool save_ink_;
  std::string ink_;
  std::vector<int> table_under_;  ///< By space; -1 on the road.
  std::vector<Link> links_;
  double step_ = 88;  ///< The median distance between linked spaces. Everything is drawn in multiples of it.
};

}  // namespace railhead::totems
