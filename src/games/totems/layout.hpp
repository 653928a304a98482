#pragma once

#include <optional>

#include "games/totems/rules/board.hpp"

namespace railhead::totems {

/// A place or a direction, in the board's units.
struct Vector {
  double x = 0;
  double y = 0;

  static Vector to(Point at) { return {static_cast<double>(at[0]), static_cast<double>(at[1])}; }

  Vector operator+(Vector other) const { return {x + other.x, y + other.y}; }
  Vector operator-(Vector other) const { return {x - other.x, y - other.y}; }
  Vector operator*(double factor) const { return {x * factor, y * factor}; }
  double dot(Vector other) const { return x * other.x + y * other.y; }
  double length() const;
  /// Of length 1, or 0 if it has no direction.
  Vector unit() const;
};

/// A cubic Bézier curve. `share` runs from 0 at its start to 1 at its end.
struct Curve {
  Vector start, leaving, arriving, end;

  Vector at(double share) const;
  Vector heading(double share) const;
};

struct Link {
  Space from{};
  Space to{};
};

/// The stretch of a link that no space or disc covers, in distances from its start. It may be of negative length.
struct Gap {
  double begin = 0;
  double end = 0;
};

/// Where a board's things lie and how large they are drawn. The board need not be sound.
class Layout {
 public:
  explicit Layout(const Board& board);

  /// The median distance between linked spaces. Everything is drawn in multiples of it.
  double step() const { return step_; }
  const std::vector<Link>& links() const { return links_; }

  std::optional<std::size_t> table_under(Space space) const { return tables_[index(space)]; }
  /// Whether it leads onto a turntable or off one.
  bool is_gate(Link link) const { return table_under(link.from) != table_under(link.to); }
  /// The leg of the journey that goes on from a space: 0 toward the first piece, up to `way_home`.
  std::size_t leg_from(Space space) const { return legs_[index(space)]; }

  double size_of(Space space) const { return sizes_[index(space)]; }
  /// The width of the clear middle of a disc.
  double hub_size(std::size_t table) const;

  double length_of(Link link) const { return span_of(link).length(); }
  /// Bent to flow into the links before and after it.
  Curve curve_of(Link link) const;
  Gap gap_in(Link link) const;

 private:
  Vector span_of(Link link) const { return Vector::to(board_[link.to].at) - Vector::to(board_[link.from].at); }
  Vector blended(Vector heading, const std::vector<Link>& neighbours) const;
  double room_around(Space space) const;
  double measure(Space space) const;
  void find_legs();

  const Board& board_;
  double step_ = 88;
  std::vector<Link> links_;

  // By space
  std::vector<std::optional<std::size_t>> tables_;
  std::vector<std::vector<Link>> arriving_, leaving_;  ///< Without gates.
  std::vector<std::size_t> legs_;
  std::vector<double> sizes_;
};

}  // namespace railhead::totems
