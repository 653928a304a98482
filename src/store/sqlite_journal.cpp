#include "store/sqlite_journal.hpp"

namespace railhead {
namespace {

/// Filing this many takes a few milliseconds, or a few tens if each is for another table.
constexpr int inbox_rows = 2000;

}  // namespace

// The unique index alone would let a stale writer reuse a position that a checkpoint has dropped.
bool SqliteJournal::append(const Commit& commit) {
  if (!unfiled_) file_inbox();
  const auto& [position, action, body] = commit.row;
  const auto known = next_positions_.find(commit.table);
  if (position != (known != next_positions_.end() ? known->second : next_position_.number(commit.table))) return false;

  if (commit.checkpoint) {
    if (next_positions_.erase(commit.table) > 0) drop_unfiled_.run(commit.table);
    drop_filed_.run(commit.table);
    insert_.run(commit.table, position, action, body);
  } else {
    receive_.run(commit.table, position, action, body);
    next_positions_[commit.table] = position + 1;
    ++*unfiled_;
  }
  return true;
}

std::vector<JournalRow> SqliteJournal::rows(const std::string& table, std::int64_t from) {
  std::vector<JournalRow> found;
  const auto keep = [&](const Statement& row) { found.push_back({row.integer(0), row.text(1), row.text(2)}); };
  read_filed_.query(keep, table, from);
  if (!unfiled_ || next_positions_.contains(table)) read_unfiled_.query(keep, table, from);
  return found;
}

bool SqliteJournal::inbox_full() const { return unfiled_ >= inbox_rows; }

void SqliteJournal::file_inbox() {
  Statement(database_, "INSERT INTO journal SELECT * FROM inbox ORDER BY code, position").run();
  Statement(database_, "DELETE FROM inbox").run();
  next_positions_.clear();
  unfiled_ = 0;
}

}  // namespace railhead
