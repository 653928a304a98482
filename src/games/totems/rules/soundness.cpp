#include "games/totems/rules/soundness.hpp"

#include <algorithm>
#include <set>

#include "games/totems/rules/course.hpp"

namespace railhead::totems {
namespace {

using Faults = std::vector<Refusal>;

void blame(Faults& faults, const Square& square, Refusal fault) {
  faults.push_back(std::move(fault).with("space", square.id));
}

void check_landmarks(const Board& board, Faults& faults) {
  const auto just_one = [&](Kind kind, Refusal missing, const Refusal& extra) {
    int seen = 0;
    for (const Square& square : board.spaces) {
      if (square.kind == kind && ++seen > 1) blame(faults, square, extra);
    }
    if (seen == 0) faults.push_back(std::move(missing));
  };
  just_one(Kind::start, refuse("no_start"), refuse("second_start"));
  just_one(Kind::centre, refuse("no_centre"), refuse("second_centre"));
  for (int piece = 1; piece <= piece_count; ++piece) {
    if (std::ranges::count(board.spaces, piece, &Square::piece) == 0) {
      faults.push_back(refuse("missing_piece").with("piece", piece));
    }
  }
}

void check_spaces(const Board& board, Faults& faults) {
  std::set<std::string_view> ids;
  for (const Square& square : board.spaces) {
    if (!ids.insert(square.id).second) blame(faults, square, refuse("repeated_id"));
    if (square.next.empty()) blame(faults, square, refuse("dead_end"));
    if (square.next.size() > limits::exits) {
      blame(faults, square, refuse("too_many_exits").with("limit", static_cast<int>(limits::exits)));
    }
    if (std::min(square.at[0], square.at[1]) < 0 || square.at[0] > board.width || square.at[1] > board.height) {
      blame(faults, square, refuse("off_the_board"));
    }
  }
}

/// The lanes are alike, share no space, and hold nothing that a ride could skip.
void check_turntables(const Board& board, Faults& faults) {
  std::set<Space> taken;
  int number = 0;
  for (const Turntable& table : board.turntables) {
    ++number;
    bool sound = true;
    for (const std::vector<Space>& lane : table.lanes) {
      sound = sound && !lane.empty() && lane.size() == table.lanes[0].size();
      for (std::size_t at = 0; sound && at < lane.size(); ++at) {
        const Kind kind = board[lane[at]].kind;
        sound = taken.insert(lane[at]).second && kind == board[table.lanes[0][at]].kind &&
                !contains(std::array{Kind::start, Kind::centre, Kind::piece}, kind);
      }
    }
    if (sound) continue;
    Refusal fault = refuse("bad_turntable").with("turntable", number);
    faults.push_back(table.lanes[0].empty() ? fault : std::move(fault).with("space", board[table.lanes[0][0]].id));
  }
}

/// By space, where one step or one quarter turn can take a pawn.
std::vector<std::vector<Space>> ways_on(const Board& board) {
  std::vector<std::vector<Space>> ways;
  ways.reserve(board.spaces.size());
  for (const Square& square : board.spaces) ways.push_back(square.next);
  for (const Turntable& table : board.turntables) {
    for (std::size_t lane = 0; lane < table.lanes.size(); ++lane) {
      for (std::size_t at = 0; at < table.lanes[lane].size(); ++at) {
        ways[index(table.lanes[lane][at])].push_back(table.lanes[(lane + 1) % table.lanes.size()][at]);
      }
    }
  }
  return ways;
}

/// Follows a pawn everywhere that it can go. A move backward only revisits its trail, with pieces to spare.
void check_journeys(const Board& board, Faults& faults) {
  const auto ways = ways_on(board);
  const auto to_go = steps_to_win(board);
  const auto start = std::ranges::find(board.spaces, Kind::start, &Square::kind) - board.spaces.begin();
  std::set<std::pair<Space, Stage>> seen{{static_cast<Space>(start), 0}};
  std::vector<std::pair<Space, Stage>> queue(seen.begin(), seen.end());
  std::set<Space> reached;
  std::set<Space> trapped;

  while (!queue.empty()) {
    const auto [space, stage] = queue.back();
    queue.pop_back();
    reached.insert(space);
    if (to_go[index(space)][stage] == Course::endless) trapped.insert(space);
    for (const Space next : ways[index(space)]) {
      const auto after = stage_on(board[next], stage);
      if (after) {
        if (board[next].kind != Kind::start && seen.emplace(next, *after).second) queue.emplace_back(next, *after);
      } else if (board[next].kind == Kind::start) {
        return blame(faults, board[space], refuse("home_without_centre"));
      } else {
        return blame(faults, board[next], refuse("piece_out_of_order").with("piece", stage + 1));
      }
    }
  }

  for (std::size_t at = 0; at < board.spaces.size(); ++at) {
    const auto space = static_cast<Space>(at);
    if (!reached.contains(space)) blame(faults, board[space], refuse("unreachable_space"));
    if (trapped.contains(space)) blame(faults, board[space], refuse("cannot_finish"));
    if (!routes_from(board, space)) return blame(faults, board[space], refuse("too_many_routes"));
  }
}

void require(bool holds, const char* otherwise) {
  if (!holds) throw BadInput(otherwise);
}

bool within(int value, int low, int high) { return low <= value && value <= high; }

}  // namespace

void check_safe(const Board& board) {
  constexpr int farthest_point = 20'000;  // The squares of distances must fit an int.
  constexpr std::size_t longest_colour = 7;
  const auto exist = [&](const std::vector<Space>& spaces) {
    return std::ranges::all_of(spaces, [&](Space space) { return index(space) < board.spaces.size(); });
  };
  const auto near = [](int value) { return within(value, -farthest_point, farthest_point); };
  const auto placed = [&](Point at) { return std::ranges::all_of(at, near); };

  require(board.spaces.size() <= limits::spaces && board.turntables.size() <= limits::turntables &&
              board.scenery.size() <= limits::scenery && board.lands.size() <= limits::lands &&
              board.roads.size() <= leg_count,
          "the board holds too much");
  require(within(board.width, 1, farthest_point) && within(board.height, 1, farthest_point) &&
              std::ranges::all_of(board.corners, placed),
          "the board's size is out of range");
  for (const Square& square : board.spaces) {
    require(exist(square.next) && placed(square.at), "a space is out of range");
    require(square.kind == Kind::piece ? within(square.piece, 1, piece_count) : square.piece == 0, "no such piece");
  }
  for (const Turntable& table : board.turntables) {
    require(std::ranges::all_of(table.lanes, exist) && placed(table.at) && near(table.radius),
            "a turntable is out of range");
  }
  for (const Scenery& one : board.scenery) require(placed(one.at) && near(one.size), "scenery is out of range");
  for (const Land& land : board.lands) {
    require(land.outline.size() <= limits::outline_points && std::ranges::all_of(land.outline, placed),
            "a land is out of range");
  }
  for (const std::string& colour : board.roads) require(colour.size() <= longest_colour, "a road's colour is too long");
  for (const auto& pack : board.chance) {
    require(!pack.empty() && pack.size() <= limits::chance_cards, "a chance pack has 1 to 60 cards");
    for (const ChanceCard& card : pack) {
      require(card.effect == Effect::miss_turn || within(card.spaces, 1, longest_move), "a chance card moves too far");
    }
  }
  for (const Reward card : all_rewards) {
    require(within(board.rewards[card], 0, std::numeric_limits<std::int16_t>::max()), "too many reward cards");
  }
  require(board.rewards.size() >= limits::fewest_rewards, "too few reward cards");
  const auto is_harmless = [](const Refusal& fault) { return fault.code == "off_the_board"; };
  require(std::ranges::all_of(faults_of(board), is_harmless), "the board is not sound");
}

std::vector<Refusal> faults_of(const Board& board) {
  Faults faults;
  check_landmarks(board, faults);
  check_spaces(board, faults);
  check_turntables(board, faults);
  if (faults.empty()) check_journeys(board, faults);
  return faults;
}

}  // namespace railhead::totems
