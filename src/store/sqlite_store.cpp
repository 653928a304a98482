#include "store/sqlite_store.hpp"

#include <fmt/format.h>

#include <system_error>

#include "core/platform.hpp"
#include "platform/system.hpp"
#include "store/packing.hpp"
#include "store/sqlite_schema.hpp"

namespace railhead {
namespace {

namespace fs = std::filesystem;
using sqlite::Statement;

constexpr const char* database_name = "railhead.db";
/// Moves wait while the log is written back, but a page that several moves changed is written once.
constexpr int log_pages = 800;
/// A table's row in `tables` is rewritten once in so many moves.
constexpr int moves_between_touches = 64;

// What is due to be pruned. ?1 is the date before which unused tables are, and ?2 that for everything.
constexpr std::string_view due_tables = R"(
  SELECT code FROM tables WHERE (unused = 1 AND touched_at <= max(?1, ?2)) OR (unused = 0 AND touched_at <= ?2
    AND (SELECT stored_at FROM journal WHERE journal.code = tables.code ORDER BY position DESC LIMIT 1) <= ?2))";
constexpr std::string_view due_stray_games = "SELECT id FROM saved_games WHERE code = '' AND stored_at <= ?2";
constexpr std::string_view due_creations = "SELECT code FROM creations WHERE touched_at <= ?2";

/// Makes the folder if need be, and keeps a second server out of it for as long as the result lives.
std::shared_ptr<void> claim_folder(const fs::path& folder) {
  try {
    if (fs::create_directories(folder)) fs::permissions(folder, fs::perms::owner_all);
    if (auto lock = platform::lock_folder(folder)) return lock;
  } catch (const std::system_error& error) {
    throw StoreError(error.code().message());
  }
  throw StoreError("another Railhead is using it; stop that one, or choose another folder with --data");
}

class SqliteStore final : public Store {
 public:
  explicit SqliteStore(const fs::path& folder)
      : lock_(claim_folder(folder)), database_(sqlite::open_database(folder / database_name)) {}

  std::vector<Committed> append(std::span<const Commit> commits) override {
    std::vector<Committed> results;
    transact([&] {
      for (const Commit& commit : commits) results.push_back(append_one(commit));
    });
    return results;
  }

  std::vector<JournalRow> journal_page(const std::string& table, std::int64_t from, int enough) override {
    std::vector<JournalRow> rows;
    read_.query([&](const Statement& row) { rows.push_back({row.integer(0), row.text(1), row.text(2)}); }, table, from,
                enough);
    return unpacked(std::move(rows), from, find_shared_);
  }

  std::optional<std::string> saved_game(const std::string& id) override {
    auto found = texts("SELECT body FROM saved_games WHERE id = ?", id);
    return found.empty() ? std::nullopt : std::optional(unpacked(std::move(found[0]), find_shared_));
  }

  std::vector<StoredGame> older_games(const std::string& table) override {
    std::vector<StoredGame> games;
    Statement(database_,
              "SELECT id, listing FROM saved_games WHERE code = ? AND listing NOT NULL ORDER BY stored_at, rowid")
        .query([&](const Statement& row) { games.push_back({row.text(0), row.text(1)}); }, table);
    return games;
  }

  bool has_saved_game(const std::string& id) override {
    return Statement(database_, "SELECT 1 FROM saved_games WHERE id = ?").number(id) == 1;
  }

  std::vector<std::string> recent_tables(int limit) override {
    return texts("SELECT code FROM tables ORDER BY rowid DESC LIMIT ?", limit);
  }

  std::optional<Creation> creation(const std::string& code) override {
    std::optional<Creation> found;
    Statement(database_, "SELECT maker, kind, body FROM creations WHERE code = ?")
        .query([&](const Statement& row) { found = {code, row.text(0), row.text(1), row.text(2)}; }, code);
    if (found) touch_creation(code);
    return found;
  }

  bool add_creation(const Creation& creation) override {
    return write("INSERT OR IGNORE INTO creations VALUES (?1, ?2, ?3, ?5, ?4) RETURNING 1", creation);
  }

  bool replace_creation(const Creation& creation) override {
    return write(
        "UPDATE creations SET kind = ?3, body = ?4, touched_at = ?5 WHERE code = ?1 AND maker = ?2 RETURNING 1",
        creation);
  }

  bool delete_creation(const std::string& code, const std::string& maker) override {
    return Statement(database_, "DELETE FROM creations WHERE code = ? AND maker = ? RETURNING 1").number(code, maker) ==
           1;
  }

  bool take_over_creation(const Creation& creation, const std::string& old_maker) override {
    Statement update(database_, R"(UPDATE creations SET maker = ?2, kind = ?3, body = ?4, touched_at = ?5
                                     WHERE code = ?1 AND maker = ?6 RETURNING 1)");
    return update.number(creation.code, creation.maker, creation.kind, creation.text, sqlite::now(), old_maker) == 1;
  }

  std::int64_t stored_bytes() override {
    return Statement(database_,
                     "SELECT (page_count - freelist_count) * page_size "
                     "FROM pragma_page_count, pragma_freelist_count, pragma_page_size")
        .number();
  }

  Pruned prune(const Retention& retention, int most) override {
    Pruned pruned;
    const auto due = [&](std::string_view which) {
      const auto [unused_before, all_before] = dates_of(retention);
      return texts(fmt::format("{} LIMIT ?3", which).c_str(), unused_before, all_before, most);
    };
    transact([&] {
      for (const std::string& code : due(due_tables)) {
        pruned.games += std::ssize(texts("DELETE FROM saved_games WHERE code = ? RETURNING id", code));
        drop_rows_.run(code);
        pruned.tables += std::ssize(texts("DELETE FROM tables WHERE code = ? RETURNING code", code));
      }
      for (const std::string& id : due(due_stray_games))
        pruned.games += std::ssize(texts("DELETE FROM saved_games WHERE id = ? RETURNING id", id));
      for (const std::string& code : due(due_creations))
        pruned.creations += std::ssize(texts("DELETE FROM creations WHERE code = ? RETURNING code", code));
      database_.execute(R"(DELETE FROM shared_texts WHERE NOT EXISTS (SELECT 1 FROM tables WHERE shared = hash)
                             AND NOT EXISTS (SELECT 1 FROM saved_games WHERE shared = hash))");
    });
    return pruned;
  }

  Pruned prunable(const Retention& retention) override {
    const auto count = [&](std::string_view which) {
      const auto [unused_before, all_before] = dates_of(retention);
      return Statement(database_, fmt::format("SELECT count(*) FROM ({})", which).c_str())
          .number(unused_before, all_before);
    };
    const std::int64_t games_of_tables =
        count(fmt::format("SELECT id FROM saved_games WHERE code IN ({})", due_tables));
    return {count(due_tables), games_of_tables + count(due_stray_games), count(due_creations)};
  }

  void shrink() override { database_.shrink(); }

  void tidy() override {
    if (log_.pages() >= log_pages) log_.write_back();
  }

 private:
  template <class Change>
  void transact(Change change) {
    try {
      begin_.run();
      change();
      commit_.run();
    } catch (...) {
      database_.roll_back();
      throw;
    }
  }

  /// The first column of each row.
  template <class... Parameters>
  std::vector<std::string> texts(const char* sql, const Parameters&... parameters) {
    std::vector<std::string> found;
    Statement(database_, sql).query([&](const Statement& row) { found.push_back(row.text(0)); }, parameters...);
    return found;
  }

  /// A date before 1970 stands for "never".
  static std::pair<std::int64_t, std::int64_t> dates_of(const Retention& retention) {
    return {sqlite::now() - retention.unused_tables.count(),
            retention.everything ? sqlite::now() - retention.everything->count() : -1};
  }

  // The primary key alone would let a stale writer reuse a position that a checkpoint has dropped.
  Committed append_one(const Commit& commit) {
    const auto& [position, action, body] = commit.row;
    if (position != next_position_.number(commit.table)) return Committed::conflict;
    const std::int64_t now = sqlite::now();
    const std::string shared = sqlite::keep_shared_text(database_, commit);

    if (commit.checkpoint) drop_rows_.run(commit.table);
    insert_.run(commit.table, position, action, body, now);
    if (commit.checkpoint || position <= 1 || position % moves_between_touches == 0)
      touch_.run(commit.table, now, commit.unused ? 1 : 0, commit.checkpoint ? 1 : 0, shared);

    if (commit.save_game) {
      Statement(database_, "INSERT INTO saved_games VALUES (?, ?, ?, ?, NULL, ?)")
          .run(commit.save_game->id, commit.table, now, shared, commit.save_game->text);
    }
    if (commit.older_game)
      Statement(database_, "UPDATE saved_games SET listing = ? WHERE id = ?")
          .run(commit.older_game->text, commit.older_game->id);
    if (commit.delete_game) Statement(database_, "DELETE FROM saved_games WHERE id = ?").run(*commit.delete_game);
    if (commit.delete_all_games) Statement(database_, "DELETE FROM saved_games WHERE code = ?").run(commit.table);
    return Committed::yes;
  }

  /// At most once an hour. A full disk must not stop it being read.
  void touch_creation(const std::string& code) {
    try {
      Statement(database_, "UPDATE creations SET touched_at = ?2 WHERE code = ?1 AND touched_at < ?2 - 3600000")
          .run(code, sqlite::now());
    } catch (const StoreError& error) {
      log_error(error.what());
    }
  }

  bool write(const char* sql, const Creation& creation) {
    return Statement(database_, sql)
               .number(creation.code, creation.maker, creation.kind, creation.text, sqlite::now()) == 1;
  }

  std::shared_ptr<void> lock_;
  sqlite::Database database_;
  sqlite::WriteAheadLog log_{database_};
  Statement begin_{database_, "BEGIN IMMEDIATE"};
  Statement commit_{database_, "COMMIT"};
  Statement next_position_{database_, "SELECT position + 1 FROM journal WHERE code = ? ORDER BY position DESC LIMIT 1"};
  Statement insert_{database_, "INSERT INTO journal VALUES (?, ?, ?, ?, ?)"};
  Statement drop_rows_{database_, "DELETE FROM journal WHERE code = ?"};
  Statement read_{
      database_,
      "SELECT position, action, body FROM journal WHERE code = ? AND position >= ? ORDER BY position LIMIT ?"};
  // Only a checkpoint changes which shared text a journal holds.
  Statement touch_{database_, R"(REPLACE INTO tables
    VALUES (?1, ?2, ?3, iif(?4, ?5, coalesce((SELECT shared FROM tables WHERE code = ?1), ''))))"};
  FindShared find_shared_ = [this](const std::string& hash) {
    const auto found = texts("SELECT body FROM shared_texts WHERE hash = ?", hash);
    return found.empty() ? "" : found[0];
  };
};

}  // namespace

std::unique_ptr<Store> open_sqlite_store(const fs::path& folder) {
  try {
    return std::make_unique<SqliteStore>(folder);
  } catch (const StoreError& error) {
    throw StoreError(fmt::format("cannot use the data folder {}: {}", folder.string(), error.what()));
  }
}

fs::path existing_database(const fs::path& folder) {
  if (!fs::exists(folder / database_name)) throw StoreError(fmt::format("{} holds no database", folder.string()));
  return folder / database_name;
}

int sqlite_format(const fs::path& folder) {
  const sqlite::Database database(existing_database(folder), false);
  return static_cast<int>(Statement(database, "PRAGMA user_version").number());
}

void back_up_sqlite_store(const fs::path& folder, const fs::path& copy) {
  const fs::path file = existing_database(folder);
  if (fs::exists(copy)) throw StoreError(fmt::format("{} exists already; choose a new name", copy.string()));
  try {
    const sqlite::Database database(file, false);
    Statement(database, "VACUUM INTO ?").run(fs::absolute(copy).string());
    fs::permissions(copy, fs::perms::owner_read | fs::perms::owner_write);
  } catch (const StoreError& error) {
    std::error_code ignored;
    fs::remove(copy, ignored);
    throw StoreError(fmt::format("cannot write {}: {}", copy.string(), error.what()));
  }
}

}  // namespace railhead
