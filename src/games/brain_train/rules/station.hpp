#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "games/brain_train/rules/card_lengths.hpp"
#include "text/alphabet.hpp"

namespace railhead::brain_train {

enum class Mode : std::uint8_t { cooperative, competitive };
enum class Side : std::uint8_t { normal, hard };

inline constexpr int max_attempts = 3;
inline constexpr int most_letters_asked = 15;  ///< By a rule about an association's length.

enum class When : std::uint8_t { start, association, failure, scoring };

enum class Condition : std::uint8_t {
  always,
  on_attempt,
  each_open_vowel,
  each_open_consonant,
  each_hint_used,
  guessed_by,
  any_team_guessed_by,
  no_hints_used,
  no_hints_left,
  all_associations,
};

enum class Effect : std::uint8_t {
  open_cell,
  keep_closed,
  limit_attempts,
  require,
  lose_gear,
  lose_hint_or_gear,
  gain_gear,
  gain_idea,
  gain_letter,
  gain_hint,
};

/// Something that an association can be.
enum class Trait : std::uint8_t { none, consonant, vowel, noun, adjective, verb, living, at_least, at_most };

/// The rule of one route. docs/content.md lists the combinations that make sense.
struct Station {
  When when = When::start;
  Condition condition = Condition::always;
  Effect effect = Effect::limit_attempts;
  int attempt = 0;  ///< From 1.
  Trait trait = Trait::none;
  int number = max_attempts;  ///< A cell from 1, or a count of attempts or of letters.

  bool applies_on(int this_attempt) const { return condition == Condition::always || attempt == this_attempt; }
  bool names_a_cell() const { return effect == Effect::open_cell || effect == Effect::keep_closed; }
  int attempts() const { return effect == Effect::limit_attempts ? number : max_attempts; }
};

/// One side of a path card.
struct PathCard {
  Translations name;
  bool printed = false;  ///< In the rulebook, rather than of our own design.
  Side side = Side::normal;
  std::vector<Station> stations;
};

/// Whether only a dictionary can tell.
bool needs_dictionary(Trait trait);
bool has_trait(const Word& word, WordClasses classes, Trait trait, int number, const Alphabet& alphabet);

enum class StationFault : std::uint8_t {
  parts_disagree,
  no_gears,
  needs_attempt,
  needs_condition,
  needs_trait,
  cell_out_of_range,
  attempts_out_of_range,
  letters_out_of_range,
};

/// What is wrong with a station's rule.
std::optional<StationFault> fault_in(const Station& station, Mode mode);
std::string in_english(StationFault fault);

}  // namespace railhead::brain_train
