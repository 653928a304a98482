#include "games/brain_train/solo/script.hpp"

#include <fmt/format.h>

namespace railhead::brain_train {

std::optional<RouteScript> script_in(std::span<const std::string_view> fields) {
  constexpr std::size_t without_idea = 1 + max_attempts;
  if (fields.size() != without_idea && fields.size() != without_idea + 1) return std::nullopt;
  RouteScript script{Word{fields.front()}};
  for (const std::string_view field : fields.subspan(1, max_attempts)) {
    if (field.size() < 3 || field[0] < '1' || field[0] > '9' || field[1] != ':') return std::nullopt;
    script.clues.push_back({static_cast<Cell>(field[0] - '1'), Word{field.substr(2)}, true});
  }
  if (fields.size() > without_idea) script.idea = Word{fields.back()};
  return script;
}

std::string as_row(const RouteScript& script) {
  std::string row = script.secret.utf8();
  for (const ScriptedClue& clue : script.clues) row += fmt::format(" {}:{}", index(clue.cell) + 1, clue.word.utf8());
  if (script.idea) row += " " + script.idea->utf8();
  return row;
}

SoloLine single_route(const Language& language, const RouteScript& script) {
  SoloLine line{.language = language};
  line.scripts.push_back(script);
  line.stations.emplace_back();
  line.supplies.gears = max_attempts;
  line.supplies.hints[index(red)] = {script.idea ? 1 : 0, 1};
  return line;
}

}  // namespace railhead::brain_train
