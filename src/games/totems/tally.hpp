#pragma once

#include "game/report.hpp"
#include "games/totems/library.hpp"
#include "games/totems/rules/events.hpp"

namespace railhead::totems {

/// What a simulation counts.
struct Tally {
  /// Counted once a game, or once each time that it happens.
  enum Total : std::uint8_t { games, capped, table_turns, freezes, lead_changes, checksum };

  Counts totals;
  Counts wins_by_bot, wins_by_side, wins_by_order;
  Counts rounds;        ///< A histogram.
  Counts landings;      ///< By space.
  Counts branches;      ///< By `branch`.
  Counts chance_cards;  ///< By `chance_card`.
  Counts reward_cards;  ///< Plays, by Reward.

  static std::size_t branch(Space fork, std::size_t exit) { return index(fork) * limits::exits + exit; }
  static std::size_t chance_card(Side side, std::size_t card) { return index(side) * limits::chance_cards + card; }

  /// Counts all of a game but the winner's bot.
  void count(const Definition& definition, const Tabletop& end, const std::vector<Event>& events);
  void absorb(const Tally& other);
};

/// The figures of docs/protocol-workshop.md, with their tables and a heat map.
Report report_on(const Tally& tally, const Edition& edition, const Outlook& outlook, const Gallery& gallery,
                 const std::vector<std::string>& bots);

}  // namespace railhead::totems
