#include "table/archive.hpp"

namespace railhead {

Commit with_saved_game(Commit last, const FinishedGame& finished, Store& store) {
  // If another node has written since, this commit will conflict, and what it carries does not matter.
  std::vector<JournalRow> rows = store.journal(last.table, 0);
  rows.push_back(last.row);

  RawJson definition;
  wire::Writer steps;
  try {
    for (const JournalRow& row : rows) {
      const json::value entry = wire::parse(row.body);
      if (const json::value& checkpoint = wire::member_of(entry, "checkpoint"); !checkpoint.is_null()) {
        definition = wire::read_member<RawJson>(checkpoint, "definition");
      }
      if (const auto step = wire::read<SavedStep>(entry); !step.events.empty()) wire::write(steps, step);
    }
  } catch (const BadInput& error) {
    throw StoreError(error.what());
  }
  last.save_game = {finished.id, write_saved_game(finished.game, finished.players, definition, steps.text())};
  return last;
}

}  // namespace railhead
