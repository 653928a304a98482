#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "core/seat.hpp"
#include "games/brain_train/rules/station.hpp"

namespace railhead::brain_train {

inline constexpr int fewest_players = 2;
inline constexpr int most_players = 40;
/// More players than this are a class, which has a few rulings of its own.
inline constexpr int most_round_a_table = 12;
/// More players than this may not all drive in one game, so their turns carry over to the next.
inline constexpr int most_without_a_rota = 8;
inline constexpr int max_gears = 7;
inline constexpr int max_hints = 2;  ///< Of each kind.

enum class Strictness : std::uint8_t { helpful, strict };

struct Options {
  Language language;
  Mode mode = Mode::cooperative;
  Side side = Side::normal;
  bool children = false;
  int gears = 5;
  int hints = 1;
  bool hourglass = false;
  int hourglass_seconds = 60;
  int association_seconds = 90;
  int hint_seconds = 30;
  Strictness referee = Strictness::helpful;
  bool spoken = false;
  std::optional<std::string> topic;  ///< A built-in topic deck, instead of the whole deck.
  bool bots_know_deck = false;       ///< Of the table's own deck only.
};

/// A task card: its place in the deck's list.
enum class Card : std::uint32_t {};

/// What the trains start with.
struct Supplies {
  int gears = 0;
  std::array<std::array<int, 2>, 2> hints{};  ///< By team, then by kind.
};

/// All that is fixed for one game.
struct Definition {
  int seats = 0;
  Options options;
  PathCard path;
  std::vector<Word> deck;
  std::vector<Card> discards;  ///< From the table's earlier games.
  /// For each station, the letters that begin some known word meeting its rule.
  std::vector<Word> known_initials;

  std::optional<Supplies> supplies;          ///< If empty, those of the mode.
  std::shared_ptr<const Alphabet> alphabet;  ///< Of `options.language`.

  CardLengths lengths;  ///< Of `deck`.
  /// The deck, if the bots may know it; otherwise null.
  std::shared_ptr<const std::vector<Word>> known_words;

  /// By seat, the numbers that the table knows its players by. Empty unless turns to drive carry over between games.
  std::vector<int> rota;
  std::vector<Seat> past_drivers;  ///< Of the table's earlier games, the latest last.

  /// One player guesses, at no table. It takes the place of `options.mode`, and is never stored.
  bool solo = false;

  bool is_class() const { return seats > most_round_a_table; }
  /// Otherwise only the driver holds one: a class would use up a short deck in one deal.
  bool everyone_holds_a_card() const { return !solo && !is_class() && std::ssize(deck) > seats; }
  int routes() const { return static_cast<int>(path.stations.size()); }
};

}  // namespace railhead::brain_train
