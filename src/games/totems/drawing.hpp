#pragma once

#include <span>

#include "games/totems/gallery.hpp"
#include "games/totems/layout.hpp"

namespace railhead::totems {

/// The one renderer of boards, for screens and paper. It draws unsound boards too, in the board's own units.
/// It uses no filters or masks, which slow devices paint slowly.
class Drawing {
 public:
  /// To save ink it leaves out the ground and the scenery, and draws the roads in outline.
  explicit Drawing(const Board& board, bool save_ink = false);

  double step() const { return layout_.step(); }

  /// SVG elements, which need the gallery's symbols.
  std::string whole() const;
  /// What turns, without its emblem.
  std::string disc(std::size_t table) const;
  std::string emblem(std::size_t table) const;
  /// A spot on each space, the larger and hotter the higher its count.
  std::string heat(std::span<const std::int64_t> counts) const;

  /// A document of the whole board, with `overlay` on top.
  std::string document(const Gallery& gallery, std::string_view overlay = {}) const;

 private:
  using Links = std::vector<Link>;

  std::string landscape() const;
  std::string corners() const;

  std::string path_along(const Links& links) const;
  /// `width` is in steps.
  std::string stroke(std::string_view path, std::string_view colour, double width, std::string_view more) const;
  bool is_shortcut(Link link) const;
  std::string colour_of(Link link) const;
  /// Each road in its own colour, without an edge.
  std::string surfaces(const Links& links, double width) const;
  std::string ground_roads(const Links& links) const;
  std::string ramp(Link gate) const;
  /// Each is at least `shortest` steps long, and longer where there is room.
  std::string arrows(const Links& links, std::string_view colour, double shortest) const;

  std::string space(Space one) const;
  std::string piece_point(Space one) const;
  std::string circle(Point at, double size) const;

  const Board& board_;
  Layout layout_;
  bool save_ink_;
  std::string ink_;
};

}  // namespace railhead::totems
