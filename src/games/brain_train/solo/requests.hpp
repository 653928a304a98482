// Playing alone: the daily line, puzzles and the practice route. docs/protocol-brain-train.md describes each request.
#pragma once

#include "games/brain_train/solo/ride.hpp"

namespace railhead::brain_train {

struct PlayDaily {
  Language language;
  std::string date;
  std::vector<SoloMove> moves;
};
RAILHEAD_WIRE(PlayDaily, language, date, moves)

struct PlayPuzzle {
  std::string code;
  std::vector<SoloMove> moves;
};
RAILHEAD_WIRE(PlayPuzzle, code, moves)

struct PlayPractice {
  Language language;
  std::vector<SoloMove> moves;
};
RAILHEAD_WIRE(PlayPractice, language, moves)

RAILHEAD_WIRE(ScriptedClue, cell, word, anyway)

struct DriveRoute {
  Language language;
  Word secret;
  std::vector<ScriptedClue> clues;
  bool for_bot = false;  ///< A bot answers each association. Otherwise the three make a puzzle.
};
RAILHEAD_WIRE(DriveRoute, language, secret, clues, for_bot)

struct OfferWords {
  Language language;
  std::uint32_t seed = 0;
};
RAILHEAD_WIRE(OfferWords, language, seed)

using SoloRequest = std::variant<PlayDaily, PlayPuzzle, PlayPractice, DriveRoute, OfferWords>;

/// How a route that has ended went.
struct RouteMark {
  int points = 0;  ///< 3, 2 or 1 by the attempt that found the word, or 0.
  int misses = 0;
  int hints = 0;
};
RAILHEAD_WIRE(RouteMark, points, misses, hints)

struct SoloView {
  Setup setup;
  View view;
  SeatView seat;
  std::vector<RouteMark> marks;
  std::optional<std::string> code;  ///< Of a puzzle that has just been finished.
};
RAILHEAD_WIRE(SoloView, setup, view, seat, marks, code)

struct WordsToPick {
  std::vector<Word> words;
};
RAILHEAD_WIRE(WordsToPick, words)

/// The JSON of WordsToPick for OfferWords, and of a SoloView for the rest. Throws BadInput for an unknown language or
/// date.
std::variant<std::string, Refusal> answer_solo(const Library& library, const SoloLines& lines,
                                               const SoloRequest& request);

}  // namespace railhead::brain_train
