#pragma once

#include <bitset>
#include <memory>
#include <utility>

#include "core/play.hpp"
#include "games/totems/rules/course.hpp"
#include "games/totems/rules/deeds.hpp"

namespace railhead::totems {

inline constexpr int longest_head_start = 2;

struct Options {
  std::string board = "trail";
  std::array<Side, most_players> sides{Side{0}, Side{1}, Side{0}, Side{1}};
  bool one_die_first = false;
  bool one_die_home = false;
  Few<Stage, most_players> head_start;  ///< By seat, the piece point on which it begins; 0 or absent for Start.
  std::optional<std::string> theme;     ///< Without one, the board keeps its own.
};

/// All that is fixed for one game.
struct Definition {
  int seats = 0;
  Options options;
  std::shared_ptr<const Course> course;

  const Board& board() const { return course->board(); }
  Side side_of(Seat seat) const { return options.sides[index(seat)]; }
};

/// What a pawn cannot be sent back past.
enum class TrailEnd : std::uint8_t { start, centre, turntable, head_start };

/// The spaces that a pawn came by. It remembers more than ten backward cards in a row could undo.
class Trail {
 public:
  int size() const { return size_; }
  /// The space left `steps` steps ago, from 1.
  Space behind(int steps) const { return spaces_[(end_ - static_cast<unsigned>(steps)) % capacity]; }

  void add(Space left) {
    spaces_[end_++ % capacity] = left;
    size_ += size_ < capacity ? 1 : 0;
  }
  void retrace(std::size_t steps) {
    end_ -= static_cast<std::uint8_t>(steps);
    size_ -= static_cast<std::uint8_t>(steps);
  }
  void end(TrailEnd cause) {
    size_ = 0;
    ends_at_ = cause;
  }
  TrailEnd ends_at() const { return ends_at_; }

 private:
  static constexpr std::uint8_t capacity = 64;
  std::array<Space, capacity> spaces_{};
  std::uint8_t end_ = 0;
  std::uint8_t size_ = 0;
  TrailEnd ends_at_ = TrailEnd::start;
};

struct Pawn {
  Space space{};
  Stage stage = 0;
  bool misses_turn = false;
  int cards = 0;  ///< The size of the player's hand.
  Trail trail;

  int pieces() const { return std::min<int>(stage, piece_count); }
  bool has_captive() const { return stage == rescued; }
};

enum class Phase : std::uint8_t {
  turn,    ///< The mover plays a card or rolls.
  freeze,  ///< Those on a turning table may stop it.
  move,
  discard,
  over,
};

using Dice = Few<std::uint8_t, 2>;

/// A turn card that has been played.
struct Turning {
  Table table{};
  int quarters = 0;  ///< Clockwise.
  SeatSet asked;
  int sharing = 1;  ///< The most of those asked who take turns at one device.
};

/// The percent of the way that each seat has covered.
using Standings = std::array<std::uint8_t, most_players>;

/// What lies face up.
struct Tabletop {
  Phase phase = Phase::turn;
  Seat first{};
  Seat mover{};
  int round = 0;
  bool anyone_moved = false;
  std::array<Pawn, most_players> pawns;

  // This turn
  std::optional<Turning> turning;
  Dice dice;
  int steps = 0;  ///< Of the move on offer.
  bool by_card = false;
  std::optional<std::uint8_t> chance_card;

  std::array<std::bitset<limits::chance_cards>, 2> chance_discards;
  Rewards reward_discards;
  std::optional<Seat> winner;
  Few<Standings, 100> race;  ///< As each of the first rounds began.
  std::array<Deeds, most_players> deeds;

  Deeds& deeds_of(Seat seat) { return deeds[index(seat)]; }
  const Deeds& deeds_of(Seat seat) const { return deeds[index(seat)]; }
  Pawn& pawn(Seat seat) { return pawns[index(seat)]; }
  const Pawn& pawn(Seat seat) const { return pawns[index(seat)]; }
};

/// What only its owner knows.
struct Secrets {
  std::array<Rewards, most_players> hands;
  SeatSet answered;  ///< Of those asked for a freeze.
  SeatSet freezing;
};

struct State {
  Prompt prompt = 0;
  Tabletop open;
  Secrets hidden;

  Rewards& hand(Seat seat) { return hidden.hands[index(seat)]; }
  const Rewards& hand(Seat seat) const { return hidden.hands[index(seat)]; }
};

inline State initial_state(const Definition& definition) {
  State state;
  for (Pawn& pawn : state.open.pawns) pawn.space = definition.course->start();
  for (std::size_t seat = 0; seat < definition.options.head_start.size(); ++seat) {
    Pawn& pawn = state.open.pawns[seat];
    pawn.stage = definition.options.head_start[seat];
    if (pawn.stage == 0) continue;
    pawn.space = definition.course->piece_point(pawn.stage);
    pawn.trail.end(TrailEnd::head_start);
  }
  return state;
}

inline Standings standings_of(const Definition& definition, const Tabletop& open) {
  Standings standings{};
  for (const Seat seat : SeatSet::all(definition.seats)) {
    const Pawn& pawn = open.pawn(seat);
    standings[index(seat)] = static_cast<std::uint8_t>(definition.course->percent_done(pawn.space, pawn.stage));
  }
  return standings;
}

}  // namespace railhead::totems
