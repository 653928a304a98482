#include "wire/schema.hpp"

#include "games/totems/game.hpp"

namespace railhead::totems {
namespace {

/// Of a board, for its editor.
struct Limits {
  std::size_t spaces = limits::spaces;
  std::size_t exits = limits::exits;
  std::size_t turntables = limits::turntables;
  std::size_t lane_spaces = limits::lane_spaces;
  int shortcuts = limits::shortcuts;
  std::size_t scenery = limits::scenery;
  int shortest_side = limits::shortest_side;
  int longest_side = limits::longest_side;
  std::size_t chance_cards = limits::chance_cards;
  int forward = longest_move;
  int back = longest_retreat;
  int fewest_rewards = limits::fewest_rewards;
  int rewards_of_a_kind = limits::rewards_of_a_kind;
  Millis freeze_ms = freeze_time;
  int head_start = longest_head_start;
};
RAILHEAD_WIRE(Limits, spaces, exits, turntables, lane_spaces, shortcuts, scenery, shortest_side, longest_side,
              chance_cards, forward, back, fewest_rewards, rewards_of_a_kind, freeze_ms, head_start)

}  // namespace

void Totems::describe(wire::Schema& schema) const {
  schema.use_prefix("Totems");
  schema.add<Preview>();
  schema.add<Setup>();
  schema.add<View>();
  schema.add<SeatView>();
  schema.add<Event>("Event");
  schema.add<Summary>();
  schema.add<Action>("Action", wire::Schema::Direction::read);
  schema.add<BoardLabel>();
  schema.add<BoardDetails>();
  schema.add<Figures>();
  schema.add_constant("Limits", Limits{});
}

}  // namespace railhead::totems
