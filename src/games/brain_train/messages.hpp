// What Brain Train sends besides views and events: to a lobby, to a table's history and to the workshop.
#pragma once

#include "game/report.hpp"
#include "games/brain_train/wire.hpp"

namespace railhead::brain_train {

/// A built-in deck on one subject.
struct TopicInfo {
  std::string id;
  std::string name;  ///< In the deck's language.
  int words = 0;
};
RAILHEAD_WIRE(TopicInfo, id, name, words)

/// A language that a table can choose.
struct LanguageInfo {
  Language code;
  std::string name;
  std::string letters;                  ///< With those that fold into others, such as ё.
  std::map<std::string, Letter> folds;  ///< The letter that each of those counts as.
  bool lexicon = false;                 ///< Without one there are no bots, and the referee checks spelling alone.
  bool deck = false;                    ///< Without a built-in one, a table needs its own.
  std::vector<TopicInfo> topics;
};
RAILHEAD_WIRE(LanguageInfo, code, name, letters, folds, lexicon, deck, topics)

inline std::optional<CardLengths> house_rule_for(CardLengths lengths) {
  return lengths.need_house_rule() ? std::optional(lengths) : std::nullopt;
}

struct Preview {
  PathCard path;
  std::vector<LanguageInfo> languages;
  std::optional<CardLengths> house_rule;  ///< The lengths of the cards, if the rulebook does not allow them.
};
RAILHEAD_WIRE(Preview, path, languages, house_rule)

struct Setup {
  Options options;
  PathCard path;
  LanguageInfo language;
  std::optional<CardLengths> house_rule;
};
RAILHEAD_WIRE(Setup, options, path, language, house_rule)

/// How one team's own routes went.
struct TeamSummary {
  SeatSet seats;
  int routes = 0;
  int guessed = 0;
};
RAILHEAD_WIRE(TeamSummary, seats, routes, guessed)

/// What a table's history keeps of a game.
struct Summary {
  Mode mode{};
  Language language;
  Side side{};
  int routes = 0;
  int guessed = 0;
  std::vector<Achievement> achievements;
  Omittable<std::vector<TeamSummary>> teams;  ///< The first release stored none.
};
RAILHEAD_WIRE(Summary, mode, language, side, routes, guessed, achievements, teams)

// The workshop

inline constexpr std::string_view deck_kind = "brain-train-deck";
inline constexpr std::string_view path_card_kind = "brain-train-path";
inline constexpr std::size_t most_stations = 20;
/// The longest printed path card, and one word to spare.
inline constexpr int fewest_cards = 10;
/// A table stores its deck with each game. The command line reads longer lists.
inline constexpr int most_cards = 10'000;

struct DeckLabel {
  std::string name;
  Language language;
  int words = 0;
  std::optional<CardLengths> house_rule;
};
RAILHEAD_WIRE(DeckLabel, name, language, words, house_rule)

/// Why a line of a list was left out, or kept with a warning.
struct Remark {
  int line = 0;
  std::string text;
  Refusal why;
  std::optional<std::string> sheet;  ///< In a workbook.
};
RAILHEAD_WIRE(Remark, line, text, why, sheet)

struct ColumnSource {
  int number = 0;  ///< From 1.
  std::string heading;
  std::vector<std::string> samples;
  bool used = false;
};
RAILHEAD_WIRE(ColumnSource, number, heading, samples, used)

/// A part of the file that a deck's words could come from.
struct SheetSource {
  std::optional<std::string> name;  ///< In a workbook.
  bool hidden = false;
  bool too_large = false;  ///< It was not read.
  bool used = false;
  std::vector<ColumnSource> columns;
};
RAILHEAD_WIRE(SheetSource, name, hidden, too_large, used, columns)

struct DeckDetails {
  std::vector<Word> words;
  std::string file;
  std::vector<Remark> dropped;
  int dropped_count = 0;
  std::vector<Remark> warnings;
  int warning_count = 0;
  std::vector<LanguageInfo> languages;
  CardLengths letters;  ///< What the list was read with.
  std::vector<SheetSource> sheets;
};
RAILHEAD_WIRE(DeckDetails, words, file, dropped, dropped_count, warnings, warning_count, languages, letters, sheets)

struct PathLabel {
  Translations name;
  Mode mode{};
  int stations = 0;
};
RAILHEAD_WIRE(PathLabel, name, mode, stations)

struct RouteCounts {
  int median = 0;
  int p99 = 0;
};
RAILHEAD_WIRE(RouteCounts, median, p99)

struct StationFigures {
  std::int64_t routes = 0;
  Share guessed;
  Share first_attempt;
  double gears_lost = 0;
};
RAILHEAD_WIRE(StationFigures, routes, guessed, first_attempt, gears_lost)

struct Figures {
  std::vector<std::int64_t> wins;
  Share first_team_wins;
  RouteCounts routes;
  std::int64_t capped = 0;
  std::vector<StationFigures> stations;
};
RAILHEAD_WIRE(Figures, wins, first_team_wins, routes, capped, stations)

}  // namespace railhead::brain_train
