// What a player has done that is worth telling when the game is over. No rule depends on it.
#pragma once

#include <cstdint>
#include <optional>

#include "core/seat.hpp"

namespace railhead::totems {

/// From the least memorable to the most.
enum class MomentKind : std::uint8_t { roll, lucky_card, lucky_ride, rescue, first_rescue, freeze, turned_rival };

struct Moment {
  MomentKind kind{};
  int round = 0;
  int steps = 0;  ///< Rolled, gained, saved, or cost to the rival.
  std::optional<Seat> rival;

  /// A duel over a table is ranked by its stakes, whichever way it went.
  constexpr int worth() const {
    constexpr int rank_in_steps = 6;
    return rank_in_steps * static_cast<int>(kind == MomentKind::turned_rival ? MomentKind::freeze : kind) + steps;
  }
};

struct Deeds {
  std::optional<Moment> best;
  int harmful_turns = 0;  ///< Turn cards that set a rival back.
  bool harmed_two_at_once = false;
  bool froze = false;
  bool was_set_back = false;  ///< By a rival's turn card.
  bool was_delayed = false;

  void remember(const Moment& moment) {
    if (!best || moment.worth() > best->worth()) best = moment;
  }
};

/// What a game adds to a player's record.
enum class Feat : std::uint8_t {
  rescue,
  win,
  turn,
  freeze,
  three_turns,
  two_at_once,
  comeback,
  unshaken,
  sure_footed,
};

}  // namespace railhead::totems
