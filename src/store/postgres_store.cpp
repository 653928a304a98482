#include "store/postgres_store.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "store/packing.hpp"
#include "store/postgres_cluster.hpp"
#include "wire/common.hpp"

namespace railhead {
namespace {

using postgres::Row;

// The unique key alone would let a stale node reuse a position that a checkpoint has dropped, so a row must also move
// its table's head on by one. Heads are locked in order, which keeps two nodes' groups from deadlocking.
constexpr const char* append_group = R"(
  WITH asked AS (
    SELECT * FROM json_to_recordset($1) AS asked (code text, position bigint, action text, body text, checkpoint bool,
      unused bool, saved_id text, saved_body text, older_id text, listing text, deleted_id text, delete_all bool,
      hash text, shared_body text)
  ), kept AS (
    INSERT INTO shared_texts SELECT hash, shared_body FROM asked WHERE hash IS NOT NULL ORDER BY hash ON CONFLICT DO NOTHING
  ), moved AS (
    INSERT INTO heads SELECT code, position + 1, clock_timestamp(), unused, hash FROM asked
      WHERE position = 0 OR EXISTS (SELECT FROM heads WHERE heads.code = asked.code) ORDER BY code
    ON CONFLICT (code) DO UPDATE SET next_position = excluded.next_position, updated_at = excluded.updated_at,
        unused = excluded.unused,
        shared = CASE WHEN (SELECT checkpoint FROM asked WHERE asked.code = heads.code) THEN excluded.shared ELSE heads.shared END
      WHERE heads.next_position = excluded.next_position - 1
    RETURNING code
  ), won AS (SELECT * FROM asked JOIN moved USING (code)),
  appended AS (INSERT INTO journal SELECT code, position, action, body FROM won),
  dropped AS (DELETE FROM journal USING won WHERE checkpoint AND journal.code = won.code AND journal.position < won.position),
  saved AS (INSERT INTO saved_games (id, body, code, shared) SELECT saved_id, saved_body, code, hash FROM won WHERE saved_id IS NOT NULL),
  listed AS (UPDATE saved_games SET listing = won.listing FROM won WHERE id = older_id),
  deleted AS (DELETE FROM saved_games USING won WHERE id = deleted_id),
  cleared AS (DELETE FROM saved_games USING won WHERE delete_all AND saved_games.code = won.code)
  SELECT code, pg_notify('railhead', position + 1 || ' ' || code) FROM won)";

/// A commit as `append_group` reads it.
struct Asked {
  std::string_view code;
  std::int64_t position = 0;
  std::string_view action;
  std::string_view body;
  bool checkpoint = false;
  bool unused = false;
  bool delete_all = false;
  Omittable<std::string_view> saved_id, saved_body, older_id, listing, deleted_id, hash, shared_body;
};
RAILHEAD_WIRE(Asked, code, position, action, body, checkpoint, unused, delete_all, saved_id, saved_body, older_id,
              listing, deleted_id, hash, shared_body)

Asked asked_in(const Commit& commit) {
  Asked asked{commit.table,      commit.row.position, commit.row.action,      commit.row.body,
              commit.checkpoint, commit.unused,       commit.delete_all_games};
  if (commit.save_game) {
    asked.saved_id = commit.save_game->id;
    asked.saved_body = commit.save_game->text;
  }
  if (commit.older_game) {
    asked.older_id = commit.older_game->id;
    asked.listing = commit.older_game->text;
  }
  if (commit.delete_game) asked.deleted_id = *commit.delete_game;
  if (commit.shared) {
    asked.hash = commit.shared->hash;
    asked.shared_body = commit.shared->packed;
  }
  return asked;
}

// What is due to be pruned. $1 is the age for unused tables, and $2 that for everything or nothing, in milliseconds.
constexpr std::string_view due_for_pruning = R"(
  WITH before AS (SELECT now() - $1::float8 * interval '1 ms' AS unused, now() - nullif($2, '')::float8 * interval '1 ms' AS everything),
  due_tables AS (SELECT code FROM heads, before WHERE updated_at <= everything OR (heads.unused AND updated_at <= before.unused) LIMIT $3 {}),
  due_games AS (SELECT id FROM saved_games WHERE code IN (TABLE due_tables)
    UNION ALL (SELECT id FROM saved_games, before WHERE code = '' AND stored_at <= everything LIMIT $3)),
  due_creations AS (SELECT code FROM creations, before WHERE touched_at <= everything LIMIT $3) {}
  SELECT (SELECT count(*) FROM due_tables), (SELECT count(*) FROM due_games), (SELECT count(*) FROM due_creations))";
constexpr std::string_view delete_what_is_due = R"(,
  gone_rows AS (DELETE FROM journal WHERE code IN (TABLE due_tables)),
  gone_heads AS (DELETE FROM heads WHERE code IN (TABLE due_tables)),
  gone_games AS (DELETE FROM saved_games WHERE id IN (TABLE due_games)),
  gone_creations AS (DELETE FROM creations WHERE code IN (TABLE due_creations)))";

/// Keys come from users, and PostgreSQL takes a NUL or broken UTF-8 for an error rather than for no match.
std::string as_key(const std::string& text) {
  return std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; }) ? text : "";
}

class PostgresStore final : public Store {
 public:
  explicit PostgresStore(const std::string& url) : database_(open_postgres_database(url)), cluster_(database_, url) {}

  // One statement cannot move a head twice, so a table's second commit starts a new group.
  std::vector<Committed> append(std::span<const Commit> commits) override {
    std::vector<Committed> results;
    while (!commits.empty()) {
      std::set<std::string_view> tables;
      while (tables.size() < commits.size() && tables.insert(commits[tables.size()].table).second) {
      }
      append_distinct(commits.first(tables.size()), results);
      commits = commits.subspan(tables.size());
    }
    return results;
  }

  std::vector<JournalRow> journal_page(const std::string& table, std::int64_t from, int enough) override {
    std::vector<JournalRow> rows;
    for (Row& row : database_.query(
             "SELECT position, action, body FROM journal WHERE code = $1 AND position >= $2 ORDER BY position LIMIT $3",
             {as_key(table), std::to_string(from), std::to_string(enough)})) {
      rows.push_back({std::stoll(row[0]), std::move(row[1]), std::move(row[2])});
    }
    return unpacked(std::move(rows), from, find_shared_);
  }

  std::optional<std::string> saved_game(const std::string& id) override {
    auto rows = database_.query("SELECT body FROM saved_games WHERE id = $1", {as_key(id)});
    return rows.empty() ? std::nullopt : std::optional(unpacked(std::move(rows[0][0]), find_shared_));
  }

  std::vector<StoredGame> older_games(const std::string& table) override {
    std::vector<StoredGame> games;
    for (const Row& row : database_.query(
             "SELECT id, listing FROM saved_games WHERE code = $1 AND listing IS NOT NULL ORDER BY stored_at",
             {as_key(table)}))
      games.push_back({row[0], row[1]});
    return games;
  }

  bool has_saved_game(const std::string& id) override {
    return !database_.query("SELECT FROM saved_games WHERE id = $1", {as_key(id)}).empty();
  }

  std::vector<std::string> recent_tables(int limit) override {
    std::vector<std::string> codes;
    for (const Row& row :
         database_.query("SELECT code FROM heads ORDER BY updated_at DESC LIMIT $1", {std::to_string(limit)})) {
      codes.push_back(row[0]);
    }
    return codes;
  }

  std::optional<Creation> creation(const std::string& code) override {
    const auto rows = database_.query(R"(
        WITH touched AS (UPDATE creations SET touched_at = now() WHERE code = $1 AND touched_at < now() - interval '1 hour')
        SELECT maker, kind, body FROM creations WHERE code = $1)",
                                      {as_key(code)});
    return rows.empty() ? std::nullopt : std::optional(Creation{code, rows[0][0], rows[0][1], rows[0][2]});
  }

  bool add_creation(const Creation& creation) override {
    return write("INSERT INTO creations VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING RETURNING code", creation);
  }

  bool replace_creation(const Creation& creation) override {
    return write(
        "UPDATE creations SET kind = $3, body = $4, touched_at = now() WHERE code = $1 AND maker = $2 RETURNING code",
        creation);
  }

  bool delete_creation(const std::string& code, const std::string& maker) override {
    return !database_
                .query("DELETE FROM creations WHERE code = $1 AND maker = $2 RETURNING code", {as_key(code), maker})
                .empty();
  }

  bool take_over_creation(const Creation& creation, const std::string& old_maker) override {
    const auto changed =
        database_.query(R"(
        UPDATE creations SET maker = $2, kind = $3, body = $4, touched_at = now()
        WHERE code = $1 AND maker = $5 RETURNING code)",
                        {as_key(creation.code), creation.maker, creation.kind, creation.text, as_key(old_maker)});
    return !changed.empty();
  }

  std::int64_t stored_bytes() override {
    return std::stoll(database_.query("SELECT pg_database_size(current_database())")[0][0]);
  }

  // Locking a table's head keeps out a commit that would bring it back to life.
  Pruned prune(const Retention& retention, int most) override {
    const Pruned pruned =
        count_due(fmt::format(due_for_pruning, "FOR UPDATE OF heads SKIP LOCKED", delete_what_is_due), retention, most);
    database_.query(R"(DELETE FROM shared_texts WHERE NOT EXISTS (SELECT FROM heads WHERE shared = hash)
                         AND NOT EXISTS (SELECT FROM saved_games WHERE shared = hash))");
    return pruned;
  }

  Pruned prunable(const Retention& retention) override {
    return count_due(fmt::format(due_for_pruning, "", ""), retention, std::numeric_limits<int>::max());
  }

  void lift_deadlines() override { database_.allow_long_queries(); }

  void shrink() override { database_.query("VACUUM heads, journal, saved_games, shared_texts, creations"); }

  Cluster* cluster() override { return &cluster_; }

 private:
  Pruned count_due(const std::string& sql, const Retention& retention, int most) {
    const std::string everything = retention.everything ? std::to_string(retention.everything->count()) : "";
    const Row counts =
        database_.query(sql, {std::to_string(retention.unused_tables.count()), everything, std::to_string(most)})[0];
    return {std::stoll(counts[0]), std::stoll(counts[1]), std::stoll(counts[2])};
  }

  void append_distinct(std::span<const Commit> commits, std::vector<Committed>& results) {
    std::vector<Asked> asked;
    for (const Commit& commit : commits) asked.push_back(asked_in(commit));
    std::set<std::string> won;
    for (Row& row : database_.query(append_group, {wire::to_json(asked)})) won.insert(std::move(row[0]));
    for (const Commit& commit : commits)
      results.push_back(won.contains(commit.table) ? Committed::yes : Committed::conflict);
  }

  bool write(const char* sql, const Creation& creation) {
    return !database_.query(sql, {as_key(creation.code), creation.maker, creation.kind, creation.text}).empty();
  }

  postgres::Connection database_;
  PostgresCluster cluster_;
  FindShared find_shared_ = [this](const std::string& hash) {
    const auto found = database_.query("SELECT body FROM shared_texts WHERE hash = $1", {as_key(hash)});
    return found.empty() ? "" : found[0][0];
  };
};

}  // namespace

std::unique_ptr<Store> open_postgres_store(const std::string& url) { return std::make_unique<PostgresStore>(url); }

}  // namespace railhead
