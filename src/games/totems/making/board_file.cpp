#include "games/totems/making/board_file.hpp"

#include <fmt/format.h>

#include "games/totems/rules/soundness.hpp"
#include "games/totems/wire.hpp"

namespace railhead::totems {
namespace {

std::string in_english(const Refusal& fault) {
  return word_refusal(
      fault,
      {
          {"no_start", "the board has no Start"},
          {"no_centre", "the board has no centre"},
          {"second_start", "{space} is a second Start"},
          {"second_centre", "{space} is a second centre"},
          {"missing_piece", "the board has no point for piece {piece}"},
          {"repeated_id", "two spaces have the id {space}"},
          {"unknown_link", "{space} names {to}, which is not a space"},
          {"dead_end", "{space} is a dead end"},
          {"too_many_exits", "{space} has more than {limit} exits"},
          {"too_many_routes", "one roll from {space} can end on too many spaces; put the forks further apart"},
          {"unreachable_space", "no pawn can reach {space}"},
          {"cannot_finish", "a pawn on {space} can never finish"},
          {"piece_out_of_order", "{space} can be reached without piece {piece}"},
          {"home_without_centre", "{space} leads home, and can be reached without the centre"},
          {"bad_turntable",
           "turntable {turntable} needs four like lanes of its own spaces, with no Start, centre or piece point"},
          {"off_the_board", "{space} lies off the board"},
      });
}

Point read_point(const Toml& point) {
  const std::vector<Toml> both = point.list(2, 2);
  const auto read = [](const Toml& one) { return one.integer(-limits::longest_side, 2 * limits::longest_side); };
  return {read(both[0]), read(both[1])};
}

Land read_land(const Toml& land) {
  land.allow_only({"colour", "outline"});
  Land read{.colour = read_colour(land["colour"])};
  for (const Toml& point : land["outline"].list(3, limits::outline_points)) read.outline.push_back(read_point(point));
  return read;
}

class BoardReader {
 public:
  BoardReader(const Toml& root, const Gallery& gallery)
      : root_(root), gallery_(gallery), squares_(root["spaces"].list(0, limits::spaces)) {
    for (std::size_t at = 0; at < squares_.size(); ++at)
      ids_.emplace(squares_[at]["id"].text(), static_cast<Space>(at));
  }

  BoardFile read() {
    root_.allow_only({"format", "kind", "name", "own_design", "theme", "chance", "rewards", "width", "height",
                      "corners", "spaces", "turntables", "scenery", "lands", "roads"});
    const std::vector<Toml> packs = root_["chance"].list(2, 2);
    Board board{
        .name = root_["name"].translations(),
        .own_design = root_.has("own_design") && root_["own_design"].flag(),
        .chance = {read_chance(packs[0].part(chance_kind), gallery_),
                   read_chance(packs[1].part(chance_kind), gallery_)},
        .rewards = read_rewards(root_["rewards"].part(rewards_kind)),
        .width = root_["width"].integer(limits::shortest_side, limits::longest_side),
        .height = root_["height"].integer(limits::shortest_side, limits::longest_side),
        .theme = read_theme(root_["theme"].part(theme_kind), gallery_),
    };
    std::ranges::transform(root_["corners"].list(most_players, most_players), board.corners.begin(), read_point);
    for (const Toml& square : squares_) board.spaces.push_back(read_square(square));
    for (const Toml& table : root_.items("turntables", limits::turntables))
      board.turntables.push_back(read_turntable(table));
    for (const Toml& one : root_.items("scenery", limits::scenery)) {
      one.allow_only({"art", "at", "size"});
      board.scenery.push_back(
          {read_art(one["art"], gallery_), read_point(one["at"]), one["size"].integer(1, limits::longest_side)});
    }
    for (const Toml& land : root_.items("lands", limits::lands)) board.lands.push_back(read_land(land));
    if (root_.has("roads")) {
      for (const Toml& colour : root_["roads"].list(leg_count, leg_count)) board.roads.push_back(read_colour(colour));
    }

    for (Refusal& fault : faults_of(board)) note(std::move(fault));
    return {std::move(board), std::move(faults_)};
  }

 private:
  Square read_square(const Toml& square) {
    square.allow_only({"id", "kind", "at", "next", "piece", "shortcut"});
    Square read{square["id"].text(), square.has("kind") ? square["kind"].one_of<Kind>() : Kind::plain,
                read_point(square["at"])};
    if (read.kind == Kind::piece) {
      read.piece = square["piece"].integer(1, piece_count);
    } else if (square.has("piece")) {
      square["piece"].fail("only a space of the kind \"piece\" has one");
    }
    if (square.has("shortcut")) read.shortcut = square["shortcut"].integer(0, limits::shortcuts);
    for (const Toml& next : square.items("next", limits::destinations)) {
      if (const auto known = ids_.find(next.text()); known == ids_.end()) {
        note(refuse("unknown_link").with("to", next.text()).with("space", read.id));
      } else if (!contains(read.next, known->second)) {
        read.next.push_back(known->second);
      }
    }
    return read;
  }

  Turntable read_turntable(const Toml& table) const {
    table.allow_only({"at", "radius", "lanes"});
    Turntable read{read_point(table["at"]), table["radius"].integer(1, limits::longest_side / 2)};
    const std::vector<Toml> lanes = table["lanes"].list(read.lanes.size(), read.lanes.size());
    for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
      for (const Toml& id : lanes[lane].list(0, limits::lane_spaces)) {
        if (!ids_.contains(id.text())) id.fail(id.text() + " is not a space");
        read.lanes[lane].push_back(ids_.at(id.text()));
      }
    }
    return read;
  }

  void note(Refusal fault) {
    const bool on_a_space = !fault.values.empty() && fault.values.back().first == "space";
    const Toml& place =
        on_a_space ? squares_[index(ids_.at(std::get<std::string>(fault.values.back().second)))] : root_;
    std::string text = fmt::format("{}: {}", place.where(), in_english(fault));
    faults_.push_back({std::move(fault), std::move(text)});
  }

  const Toml& root_;
  const Gallery& gallery_;
  std::vector<Toml> squares_;
  std::map<std::string, Space> ids_;
  std::vector<Fault> faults_;
};

}  // namespace

BoardFile read_board(const Toml& root, const Gallery& gallery) { return BoardReader(root, gallery).read(); }

}  // namespace railhead::totems
