// What players are shown. docs/protocol-totems.md describes each field.
#pragma once

#include "games/totems/rules/rules.hpp"

namespace railhead::totems {

struct PawnView {
  Space space{};
  int pieces = 0;
  bool captive = false;
  bool misses_turn = false;
  int cards = 0;
};

/// Of a move that ends on a turntable.
struct Risk {
  SeatSet rivals;   ///< Those who hold any card and have a turn before the mover's next.
  int setback = 0;  ///< The most steps that a turn of the table could add.
};

struct MoveView {
  Path path;
  Kind ends_on{};
  int piece = 0;
  int shortcut = 0;
  int nearer = 0;  ///< By how many steps the move shortens the way to a win.
  std::optional<Risk> risk;
};

struct DrawnCard {
  Side side{};
  int card = 0;
};

struct TurningView {
  Table table{};
  int quarters = 0;
  SeatSet asked;
  Riders riders;
};

/// What anyone who has followed the public events remembers. Screens have no use for it, so it is not sent.
struct Recollection {
  Seat first{};
  bool anyone_moved = false;
  std::array<Trail, most_players> trails;
  std::optional<Turning> turning;
  int steps = 0;
  bool by_card = false;
  std::array<std::bitset<limits::chance_cards>, 2> chance_discards;
};

/// What everyone may know.
struct View {
  Phase phase{};
  Seat mover{};
  int round = 0;
  Few<PawnView, most_players> pawns;
  Dice dice;
  int dice_due = 0;
  std::vector<MoveView> moves;
  std::optional<DrawnCard> chance_card;
  std::optional<TurningView> turning;
  Rewards reward_discards;
  std::optional<Seat> winner;
  std::optional<std::vector<std::vector<int>>> race;
  std::optional<std::vector<std::optional<Moment>>> moments;
  Recollection recollection;
};

/// A kind of action, in the order of Action's cases.
enum class Verb : std::uint8_t { roll, turn_table, freeze, allow, move, discard };

struct TurnView {
  Table table{};
  int quarters = 0;
  Riders riders;
};

/// What one seat may know besides.
struct SeatView {
  Few<Reward, hand_limit + 1> hand;
  Few<Verb, 2> can;
  std::vector<TurnView> turns;
  Few<Reward, 3> discards;
};

View view_of(const Definition& definition, const State& state, const Attendance& attendance);
/// Lays the table out again from a view, which is all that a bot at a table gets. It leaves out the race so far.
Tabletop tabletop_in(const View& view);
Rewards hand_in(const SeatView& view);
SeatView seat_view_of(const Definition& definition, const State& state, Seat seat, const Attendance& attendance);

}  // namespace railhead::totems
