// Routes whose associations were written beforehand.
#pragma once

#include <map>
#include <span>

#include "games/brain_train/rules/state.hpp"

namespace railhead::brain_train {

struct ScriptedClue {
  Cell cell{};
  Word word;
  bool anyway = false;  ///< Though the referee doubts it.
};

/// All that a driver will say of one secret.
struct RouteScript {
  Word secret;
  std::vector<ScriptedClue> clues;
  std::optional<Word> idea;
};

/// From the fields of `garden 4:digging 3:roses 1:gate lawn`: the secret, three associations with their cells from 1,
/// and perhaps a word for the Idea hint. Empty if they have another form. The words are not judged.
std::optional<RouteScript> script_in(std::span<const std::string_view> fields);
/// The row that `script_in` reads.
std::string as_row(const RouteScript& script);

/// What one solo game is played with: a station for each script.
struct SoloLine {
  Language language;
  std::vector<RouteScript> scripts;
  std::vector<Station> stations;
  Supplies supplies;
};

/// One route with no rule, a gear for each attempt, a Letter, and an Idea if the script has one.
SoloLine single_route(const Language& language, const RouteScript& script);

/// The built-in scripts, by the language's code.
struct SoloLines {
  std::map<std::string, std::map<int, std::vector<RouteScript>>> daily;  ///< Then by day, from 0.
  std::map<std::string, RouteScript> practice;
};

}  // namespace railhead::brain_train
