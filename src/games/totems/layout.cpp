#include "games/totems/layout.hpp"

#include <algorithm>
#include <cmath>
#include <deque>

namespace railhead::totems {

double Vector::length() const { return std::hypot(x, y); }

Vector Vector::unit() const { return length() > 0 ? *this * (1 / length()) : Vector{}; }

Vector Curve::at(double share) const {
  const double rest = 1 - share;
  return start * (rest * rest * rest) + leaving * (3 * rest * rest * share) + arriving * (3 * rest * share * share) +
         end * (share * share * share);
}

Vector Curve::heading(double share) const { return (at(share + 0.01) - at(share - 0.01)).unit(); }

Layout::Layout(const Board& board)
    : board_(board),
      tables_(board.spaces.size()),
      arriving_(board.spaces.size()),
      leaving_(board.spaces.size()),
      legs_(board.spaces.size()) {
  for (std::size_t table = 0; table < board.turntables.size(); ++table) {
    for (const auto& lane : board.turntables[table].lanes) {
      for (const Space one : lane) tables_[index(one)] = table;
    }
  }

  std::vector<double> lengths;
  for (std::size_t from = 0; from < board.spaces.size(); ++from) {
    for (const Space to : board.spaces[from].next) {
      const Link link{static_cast<Space>(from), to};
      links_.push_back(link);
      lengths.push_back(length_of(link));
      if (is_gate(link)) continue;
      leaving_[from].push_back(link);
      arriving_[index(to)].push_back(link);
    }
  }
  std::ranges::sort(lengths);
  if (!lengths.empty()) step_ = std::clamp(lengths[lengths.size() / 2], 20.0, 160.0);

  for (std::size_t at = 0; at < board.spaces.size(); ++at) sizes_.push_back(measure(static_cast<Space>(at)));
  find_legs();
}

double Layout::hub_size(std::size_t table) const {
  const Turntable& turntable = board_.turntables[table];
  double size = 1.7 * step_;
  for (const auto& lane : turntable.lanes) {
    for (const Space one : lane) {
      const double distance = (Vector::to(board_[one].at) - Vector::to(turntable.at)).length();
      size = std::min(size, 2 * distance - 0.9 * step_);
    }
  }
  return std::max(size, 0.8 * step_);
}

Curve Layout::curve_of(Link link) const {
  const Vector start = Vector::to(board_[link.from].at);
  const Vector end = Vector::to(board_[link.to].at);
  const Vector heading = span_of(link).unit();
  const Vector first = is_gate(link) ? heading : blended(heading, arriving_[index(link.from)]);
  const Vector last = is_gate(link) ? heading : blended(heading, leaving_[index(link.to)]);
  const double pull = length_of(link) / 3;
  return {start, start + first * pull, end - last * pull, end};
}

Gap Layout::gap_in(Link link) const {
  const auto covered = [&](Space end) {
    const std::optional<std::size_t> table = table_under(end);
    if (!table || !is_gate(link)) return size_of(end) / 2;
    const Turntable& turntable = board_.turntables[*table];
    const double to_rim = turntable.radius - (Vector::to(board_[end].at) - Vector::to(turntable.at)).length();
    return std::max(to_rim, size_of(end) / 2);
  };
  return {covered(link.from), length_of(link) - covered(link.to)};
}

// Halfway to the heading of the straightest neighbour. A sharper corner stays a corner.
Vector Layout::blended(Vector heading, const std::vector<Link>& neighbours) const {
  Vector straightest = heading;
  double best_cosine = 0.4;
  for (const Link neighbour : neighbours) {
    const Vector other = span_of(neighbour).unit();
    if (other.dot(heading) <= best_cosine) continue;
    best_cosine = other.dot(heading);
    straightest = other;
  }
  return (heading + straightest).unit();
}

double Layout::room_around(Space space) const {
  double nearest = 2 * step_;
  for (std::size_t other = 0; other < board_.spaces.size(); ++other) {
    if (other != index(space)) nearest = std::min(nearest, length_of({space, static_cast<Space>(other)}));
  }
  return nearest;
}

double Layout::measure(Space space) const {
  switch (board_[space].kind) {
    case Kind::plain: return 0.56 * step_;
    // As large as it can be, and still leave room for its neighbours and their arrows.
    case Kind::piece: return std::clamp(2 * room_around(space) - 1.2 * step_, 1.35 * step_, 2.3 * step_);
    case Kind::start: return 2.4 * step_;
    case Kind::centre: return 4.2 * step_;
    default: return 0.76 * step_;
  }
}

// A space is on the leg of the shortest way to it. All of a turntable's lanes are on the leg that crosses it.
void Layout::find_legs() {
  std::vector<bool> reached(board_.spaces.size());
  std::deque<Space> queue;
  const auto reach = [&](Space space, std::size_t leg) {
    if (reached[index(space)]) return;
    reached[index(space)] = true;
    const Square& square = board_[space];
    const std::size_t own = square.kind == Kind::centre ? way_home : static_cast<std::size_t>(square.piece);
    legs_[index(space)] = std::max(leg, own);
    queue.push_back(space);
  };

  const auto start = std::ranges::find(board_.spaces, Kind::start, &Square::kind);
  if (start != board_.spaces.end()) reach(static_cast<Space>(start - board_.spaces.begin()), 0);
  for (; !queue.empty(); queue.pop_front()) {
    const Space space = queue.front();
    for (const Space next : board_[space].next) reach(next, leg_from(space));
    const std::optional<std::size_t> table = table_under(space);
    if (!table) continue;
    for (const auto& lane : board_.turntables[*table].lanes) {
      for (const Space one : lane) reach(one, leg_from(space));
    }
  }
}

}  // namespace railhead::totems
