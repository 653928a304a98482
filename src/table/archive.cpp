#include "table/archive.hpp"

#include "wire/slice.hpp"

namespace railhead {

void add_saved_game(Commit& last, const FinishedGame& finished, Store& store) {
  // If another node has written since, this commit will conflict, and what it carries does not matter.
  std::vector<JournalRow> rows = store.journal(last.table, 0);
  rows.push_back(last.row);

  wire::Writer steps;
  for (const JournalRow& row : rows) {
    const std::string_view events = wire::member_text(row.body, "events");
    if (events.empty() || events == "[]") continue;
    steps.open_object().key("at").raw(wire::member_text(row.body, "at")).key("events").raw(events).close_object();
  }
  const std::string_view checkpoint = wire::member_text(rows.front().body, "checkpoint");
  const RawJson definition{std::string(wire::member_text(checkpoint, "definition"))};

  last.save_game = {finished.id, write_saved_game(finished.game, finished.players, definition, steps.text())};
}

}  // namespace railhead
