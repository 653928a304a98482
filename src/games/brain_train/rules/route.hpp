#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/seat.hpp"
#include "games/brain_train/rules/station.hpp"

namespace railhead::brain_train {

/// The cooperative team is red.
enum class Team : std::uint8_t {};
inline constexpr Team red{0};
inline constexpr Team blue{1};
constexpr Team rivals_of(Team team) { return team == red ? blue : red; }

/// A place on the driver's board, from 0 on the left.
enum class Cell : std::uint8_t {};

enum class Hint : std::uint8_t { idea, letter };
enum class OpenedBy : std::uint8_t { association, rule, hint };
enum class How : std::uint8_t { typed, spoken, passed, timed_out };
enum class Outcome : std::uint8_t { open, guessed, stolen, missed, fouled, overturned, restarted };

/// Why the referee doubts or fouls a word.
enum class Reason : std::uint8_t {
  none,
  form_of_secret,
  same_root,
  maybe_same_root,
  translation,
  maybe_translation,
  other_script,
  invented,
  unknown_word,
  slang,
  maybe_slang,
  not_noun,
  not_adjective,
  not_verb,
  not_living,
  unknown_class,
  bare_letter,
  one_letter,
  spelling_only,
};

struct OpenCell {
  Letter letter{};
  OpenedBy by{};
};
using Cells = std::array<std::optional<OpenCell>, longest_house_word>;

struct Association {
  int attempt = 0;
  std::optional<Cell> cell;
  Word word;
  bool waived = false;
  WordClasses classes;
};

struct Attempt {
  int attempt = 0;
  std::optional<Seat> seat;
  std::optional<Word> word;
  How how{};
  bool right = false;
  bool steal = false;
};

struct Proposal {
  Word word;
  Seat seat{};
  SeatSet backers;
};

struct Foul {
  Word word;
  Reason reason{};
};

struct Candidate {
  Word word;
  int percent = 0;
};

enum class About : std::uint8_t { association, answer };

/// A word that the driver sent although the referee doubted it. The reason may tell of the secret.
struct Doubt {
  Word word;
  Reason reason{};
  std::string detail;
};

/// Why a bot chose a word.
struct Thought {
  Seat seat{};
  About about{};
  Word word;
  std::vector<Candidate> candidates;
};

/// The driver's board: one secret word, from its first association to its scoring.
struct Route {
  int number = 0;
  Seat driver{};
  Team team{};
  int station = 0;
  Word secret;

  Cells cells;
  std::vector<Association> associations;
  std::optional<Word> idea;
  std::array<int, 2> hints_used{};
  std::vector<Attempt> answers;
  int failed_attempts = 0;

  std::vector<Proposal> proposals;
  SeatSet proposers;
  bool bots_asked = false;

  Outcome outcome = Outcome::open;
  std::optional<Seat> finder;  ///< Who first proposed the right answer, or else who gave it.
  SeatSet finders;             ///< With all who backed it.
  bool given_up = false;       ///< By a bot that had no word to give.
  std::optional<Foul> foul;
  SeatSet foul_callers;
  SeatSet foul_considerers;
  bool appealed = false;
  SeatSet ready;
  std::vector<Thought> thoughts;
  std::vector<Doubt> doubts;
  std::vector<Word> unknown_to_bots;

  bool open() const { return outcome == Outcome::open; }
  /// False for a route that a foul or a change of driver cut short, which gives no gains.
  bool played_out() const {
    return outcome == Outcome::guessed || outcome == Outcome::stolen || (outcome == Outcome::missed && !given_up);
  }
  bool has_closed_cell() const;
  bool on_board(const Word& word, const Alphabet& alphabet) const;
  bool was_answered(const Word& word, const Alphabet& alphabet) const;
  const Proposal* proposal(const Word& word, const Alphabet& alphabet) const;
};

}  // namespace railhead::brain_train
