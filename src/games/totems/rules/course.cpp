#include "games/totems/rules/course.hpp"

#include <algorithm>
#include <deque>

namespace railhead::totems {
namespace {

/// Of two ways to one space, the player would take the one with more pieces.
void offer(std::vector<Route>& routes, const Route& route) {
  const auto known = std::ranges::find(routes, route.to(), &Route::to);
  if (known == routes.end()) {
    routes.push_back(route);
  } else if (route.piece > known->piece) {
    *known = route;
  }
}

}  // namespace

std::optional<std::array<std::vector<Route>, longest_move>> routes_from(const Board& board, Space from) {
  std::array<std::vector<Route>, longest_move> by_steps;
  const std::vector<Route> standing(1);
  const std::vector<Route>* shorter = &standing;
  for (std::vector<Route>& routes : by_steps) {
    for (const Route& route : *shorter) {
      if (route.ends_on == Kind::centre || route.ends_on == Kind::start) {
        offer(routes, route);
        continue;
      }
      for (const Space next : board[route.path.empty() ? from : route.to()].next) {
        Route longer{route.path, board[next].kind, std::max(route.piece, static_cast<std::uint8_t>(board[next].piece))};
        longer.path.push_back(next);
        offer(routes, longer);
      }
    }
    if (routes.size() > limits::destinations) return std::nullopt;
    shorter = &routes;
  }
  return by_steps;
}

std::optional<Stage> stage_on(const Square& square, Stage before) {
  const int reached = square.kind == Kind::centre ? rescued : square.piece;
  if (reached > before + 1 || (square.kind == Kind::start && before != rescued)) return std::nullopt;
  return std::max(before, static_cast<Stage>(reached));
}

std::vector<std::array<std::uint16_t, stage_count>> steps_to_win(const Board& board) {
  std::vector<std::array<std::uint16_t, stage_count>> steps(board.spaces.size());
  std::vector<std::vector<std::size_t>> entrances(board.spaces.size());
  std::deque<std::pair<std::size_t, Stage>> queue;
  for (std::size_t space = 0; space < board.spaces.size(); ++space) {
    steps[space].fill(Course::endless);
    for (const Space next : board.spaces[space].next) entrances[index(next)].push_back(space);
    if (board.spaces[space].kind != Kind::start) continue;
    steps[space][rescued] = 0;
    queue.emplace_back(space, rescued);
  }

  for (; !queue.empty(); queue.pop_front()) {
    const auto [space, stage] = queue.front();
    for (const std::size_t from : entrances[space]) {
      for (Stage before = 0; before <= stage; ++before) {
        if (steps[from][before] != Course::endless || stage_on(board.spaces[space], before) != stage) continue;
        steps[from][before] = static_cast<std::uint16_t>(steps[space][stage] + 1);
        queue.emplace_back(from, before);
      }
    }
  }
  return steps;
}

Course::Course(Board board) : board_(std::move(board)), first_route_{0}, places_(board_.spaces.size()) {
  start_ = static_cast<Space>(std::ranges::find(board_.spaces, Kind::start, &Square::kind) - board_.spaces.begin());
  const auto to_go = steps_to_win(board_);
  const int whole_way = to_go[index(start_)][0];

  for (std::size_t space = 0; space < places_.size(); ++space) {
    const auto by_steps = routes_from(board_, static_cast<Space>(space));
    for (const std::vector<Route>& routes : by_steps.value()) {
      routes_.insert(routes_.end(), routes.begin(), routes.end());
      first_route_.push_back(static_cast<std::uint32_t>(routes_.size()));
    }
    places_[space].to_go = to_go[space];
    std::ranges::transform(to_go[space], places_[space].percent.begin(),
                           [&](int steps) { return std::max(0, 100 * (whole_way - steps) / whole_way); });
  }
  routes_.shrink_to_fit();

  for (std::size_t table = 0; table < board_.turntables.size(); ++table) {
    const auto& lanes = board_.turntables[table].lanes;
    for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
      for (std::size_t at = 0; at < lanes[lane].size(); ++at) {
        Place& place = places_[index(lanes[lane][at])];
        place.table = static_cast<Table>(table);
        place.clockwise = lanes[(lane + 1) % lanes.size()][at];
      }
    }
  }
}

Space Course::piece_point(Stage piece) const {
  Space nearest = start_;
  int fewest = endless;
  for (std::size_t at = 0; at < places_.size(); ++at) {
    if (board_.spaces[at].piece != piece || places_[at].to_go[piece] >= fewest) continue;
    nearest = static_cast<Space>(at);
    fewest = places_[at].to_go[piece];
  }
  return nearest;
}

Space Course::turned(Space space, int quarters) const {
  for (; quarters > 0; --quarters) space = places_[index(space)].clockwise;
  return space;
}

}  // namespace railhead::totems
