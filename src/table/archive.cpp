#include "table/archive.hpp"

namespace railhead {
namespace {

/// Most rows hold just a time and events, and so are a step already.
bool is_bare_step(std::string_view body) {
  return body.substr(body.find(',') + 1).starts_with(R"("events":)") && body.ends_with("]}");
}

}  // namespace

void add_saved_game(Commit& last, const FinishedGame& finished, Store& store) {
  // If another node has written since, this commit will conflict, and what it carries does not matter.
  std::vector<JournalRow> rows = store.journal(last.table, 0);
  rows.push_back(last.row);

  RawJson definition;
  wire::Writer steps;
  for (const JournalRow& row : rows) {
    if (is_bare_step(row.body)) {
      steps.raw(row.body);
      continue;
    }
    const json::value entry = wire::parse(row.body);
    if (const auto* checkpoint = wire::object_in(entry).if_contains("checkpoint");
        checkpoint && !checkpoint->is_null()) {
      definition = wire::read_member<RawJson>(*checkpoint, "definition");
    }
    if (const auto step = wire::read<SavedStep>(entry); !step.events.empty()) wire::write(steps, step);
  }

  last.save_game = {finished.id, write_saved_game(finished.game, finished.players, definition, steps.text())};
}

}  // namespace railhead
