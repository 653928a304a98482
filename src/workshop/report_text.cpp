#include <fmt/format.h>

#include "workshop/simulator.hpp"

namespace railhead {

std::string findings_as_text(const Findings& findings) {
  std::string text = fmt::format("{}\n{} games in {:.2f} s, seed {}. Brackets hold 95% intervals.\n",
                                 findings.report.title, findings.run.games, findings.seconds, findings.run.seed);
  for (const Report::Section& section : findings.report.sections) {
    text += fmt::format("\n{}\n", section.title);
    for (const Report::Row& row : section.rows) text += fmt::format("  {:<34}{}\n", row.label, row.text);
  }
  return text;
}

std::string findings_as_json(const Findings& findings) {
  const std::string_view figures = findings.report.figures.text;
  wire::Writer out;
  out.open_object()
      .field("games", findings.run.games)
      .key("seed")
      .raw(std::to_string(findings.run.seed))
      .field("seconds", findings.seconds);
  return out.raw(figures.substr(1, figures.size() - 2)).close_object().take() + '\n';
}

}  // namespace railhead
