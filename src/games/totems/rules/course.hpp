#pragma once

#include <optional>
#include <span>

#include "core/few.hpp"
#include "games/totems/rules/board.hpp"

namespace railhead::totems {

/// The spaces walked, without the one left.
using Path = Few<Space, longest_move>;

/// How far a player has come: the pieces collected, from 0 to 4, and then `rescued`.
using Stage = std::uint8_t;
inline constexpr Stage rescued = piece_count + 1;
inline constexpr std::size_t stage_count = rescued + 1;

/// One way to walk a roll.
struct Route {
  Path path;
  Kind ends_on = Kind::plain;
  std::uint8_t piece = 0;  ///< The highest piece point on the way.

  Space to() const { return path.back(); }
  Stage stage_after(Stage before) const { return ends_on == Kind::centre ? rescued : std::max(before, piece); }
};

/// A route to each space that 1, 2, … 12 steps from `from` can reach; the centre and Start end a move early.
/// Empty if some roll has more than `limits::destinations`.
std::optional<std::array<std::vector<Route>, longest_move>> routes_from(const Board& board, Space from);

/// A sound board, with all that can be worked out once for every game on it.
class Course {
 public:
  explicit Course(Board board);

  const Board& board() const { return board_; }
  Space start() const { return start_; }

  /// The point of that piece, from 1; of several, the one nearest to a win.
  Space piece_point(Stage piece) const;

  /// Never empty.
  std::span<const Route> routes(Space from, int steps) const {
    const std::size_t at = index(from) * longest_move + static_cast<std::size_t>(steps) - 1;
    return {routes_.data() + first_route_[at], routes_.data() + first_route_[at + 1]};
  }

  /// Every route has a number of its own, from 0.
  std::size_t number_of(const Route& route) const { return static_cast<std::size_t>(&route - routes_.data()); }

  std::optional<Table> table_under(Space space) const { return places_[index(space)].table; }
  /// Where a pawn is carried when its table turns that many quarters clockwise.
  Space turned(Space space, int quarters) const;
  /// The fewest steps to a win.
  int steps_to_go(Space space, Stage stage) const { return places_[index(space)].to_go[stage]; }
  int percent_done(Space space, Stage stage) const { return places_[index(space)].percent[stage]; }

  static constexpr std::uint16_t endless = 0xffff;

 private:
  struct Place {
    std::optional<Table> table;
    Space clockwise{};
    std::array<std::uint16_t, stage_count> to_go{};
    std::array<std::uint8_t, stage_count> percent{};
  };

  Board board_;
  Space start_{};
  std::vector<Route> routes_;
  std::vector<std::uint32_t> first_route_;
  std::vector<Place> places_;
};

/// The stage after stepping onto a square, or none if the square comes too early.
std::optional<Stage> stage_on(const Square& square, Stage before);

/// By space and stage, the fewest steps to a win, or `Course::endless`.
std::vector<std::array<std::uint16_t, stage_count>> steps_to_win(const Board& board);

}  // namespace railhead::totems
