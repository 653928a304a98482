#pragma once

#include "journal/store.hpp"
#include "pocket/shelf.hpp"
#include "table/services.hpp"

namespace railhead {

/// A Store's data as keys on a shelf. It only gathers the changes, for ShelfJournal to write before anything else is
/// asked; so one call must not read what an earlier one changed until then.
///
///   row/TABLE/POSITION   a journal row: the length of its action, a space, the action and the body
///   table/TABLE          when it was last touched, and its games
///   game/ID              a saved game
///   creation/CODE        a deck, card or board
class ShelfStore final : public Store {
 public:
  ShelfStore(Shelf& shelf, const Loop& loop) : shelf_(shelf), loop_(loop) {}

  std::vector<Shelf::Change> take_changes() { return std::exchange(changes_, {}); }

  std::vector<Committed> append(std::span<const Commit> commits) override;
  std::vector<JournalRow> journal_page(const std::string& table, std::int64_t from, int enough) override;
  std::optional<std::string> saved_game(const std::string& id) override;
  bool has_saved_game(const std::string& id) override;
  std::vector<StoredGame> older_games(const std::string& table) override;
  std::vector<std::string> recent_tables(int limit) override;

  std::optional<Creation> creation(const std::string& code) override;
  bool add_creation(const Creation& creation) override;
  bool replace_creation(const Creation& creation) override { return take_over_creation(creation, creation.maker); }
  bool take_over_creation(const Creation& creation, const std::string& old_maker) override;
  bool delete_creation(const std::string& code, const std::string& maker) override;

  /// The browser keeps to its own quota, and says so by failing a write.
  std::int64_t stored_bytes() override { return 0; }
  /// Only tables that no one joined, or that were deleted, are ever due.
  Pruned prune(const Retention& retention, int most) override;
  Pruned prunable(const Retention& retention) override { return {.tables = std::ssize(due_tables(retention))}; }

 private:
  Committed append_one(const Commit& commit);
  bool follows_last_row(const Commit& commit);
  void update_table(const Commit& commit);
  void drop_rows(const std::string& table);
  std::vector<std::string> table_codes();
  std::vector<std::string> due_tables(const Retention& retention);
  bool is_made_by(const std::string& code, const std::string& maker);

  Shelf& shelf_;
  const Loop& loop_;
  std::vector<Shelf::Change> changes_;
};

}  // namespace railhead
