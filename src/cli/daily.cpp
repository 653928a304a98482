#include <fmt/format.h>

#include "cli/commands.hpp"
#include "games/brain_train/making/solo_lines.hpp"

namespace railhead::cli {

int daily(const Language& language, const std::string& date) {
  languages_with(language);
  const auto day = brain_train::daily_day(date);
  if (!day) throw BadUsage("--date: expected a day of the calendar, as in 2027-01-04");
  const brain_train::SoloLines lines = brain_train::read_solo_lines(find_resources());
  const auto line = brain_train::daily_line(lines, language, *day);
  if (!line) throw BadInput("there is no daily line in " + language.code);

  for (const brain_train::RouteScript& script : line->scripts) {
    std::string row = script.secret.utf8();
    for (const auto& clue : script.clues) row += fmt::format("\t{}\t{}", index(clue.cell) + 1, clue.word.utf8());
    fmt::print("{}\n", row);
  }
  return 0;
}

}  // namespace railhead::cli
