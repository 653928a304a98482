#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace railhead {

inline constexpr int database_format = 2;

class StoreError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct JournalRow {
  std::int64_t position = 0;
  std::string action;  ///< Identifies the command that caused it, or is empty.
  std::string body;

  bool operator==(const JournalRow&) const = default;
};

struct StoredGame {
  std::string id;
  std::string text;
};

/// A board or a deck that many rows and games hold, and that is stored once.
struct SharedText {
  std::string hash;
  std::string packed;
};

/// One more row for a table's journal, and what is to be stored or dropped together with it.
struct Commit {
  std::string table;
  JournalRow row;
  bool checkpoint = false;  ///< The row stands for all before it, which are dropped.
  std::optional<StoredGame> save_game;
  std::optional<std::string> delete_game;
  bool delete_all_games = false;
  /// A game that leaves the table's own history, and the text by which `older_games` is to list it.
  std::optional<StoredGame> older_game;
  bool unused = false;  ///< No one has joined the table, or it has been deleted, so it may expire.

  /// The table's rows so far, if a game has just ended. A home may pack them into this row; see store/packing.hpp.
  std::vector<JournalRow> earlier;
  std::optional<SharedText> shared;  ///< What packing took out of the row and the game.

  /// Whether it only adds its row.
  bool is_plain() const;
};

enum class Committed : std::uint8_t {
  yes,
  conflict,   ///< The row does not follow the journal's last, and nothing was stored.
  uncertain,  ///< The store failed. The row may be there or not.
};

/// A content file that someone has shared.
struct Creation {
  std::string code;
  std::string maker;  ///< The digest of their token.
  std::string kind;
  std::string text;
};

/// What may be deleted, by how long it has lain untouched.
struct Retention {
  std::chrono::milliseconds unused_tables = std::chrono::days{7};
  /// For any table with its games, and for shared creations. Without it they are kept for good.
  std::optional<std::chrono::milliseconds> everything;
};

struct Pruned {
  std::int64_t tables = 0;
  std::int64_t games = 0;
  std::int64_t creations = 0;

  bool operator==(const Pruned&) const = default;
};

/// How far a table's journal has come.
struct Head {
  std::string table;
  std::int64_t next_position = 0;
  bool leased = false;  ///< To the node that asked.
};

/// What nodes that share a database need of it. None of this guards a journal, which only positions do: a lease
/// merely keeps two nodes from both running a table's clocks and bots.
class Cluster {
 public:
  /// How long a node counts as alive after `renew`, by the database's clock. Its leases end with it.
  static constexpr std::chrono::milliseconds lease_time{3'000};

  virtual ~Cluster() = default;

  /// Returns the nodes that are alive.
  virtual std::vector<std::string> renew(const std::string& node) = 0;
  /// Takes the leases of these tables where no live node has them.
  virtual std::vector<Head> claim(const std::string& node, std::span<const std::string> tables) = 0;
  virtual void release(const std::string& node, std::span<const std::string> tables) = 0;
  virtual void leave(const std::string& node) = 0;

  /// Until the result is dropped, calls `wake` on another thread for most commits of any node.
  virtual std::shared_ptr<void> listen(std::function<void(std::vector<Head>)> wake) = 0;
};

/// Durable storage, for one thread. Every method throws StoreError when the database fails.
class Store {
 public:
  virtual ~Store() = default;

  /// Each commit is whole or absent, and durable on return. A conflict does not affect the others.
  virtual std::vector<Committed> append(std::span<const Commit> commits) = 0;
  /// The rows at `from` and after, but none before the last checkpoint. Empty if there is no such table. A store may
  /// stop once it has `enough`.
  virtual std::vector<JournalRow> journal_page(const std::string& table, std::int64_t from, int enough) = 0;
  std::vector<JournalRow> journal(const std::string& table, std::int64_t from) {
    return journal_page(table, from, std::numeric_limits<int>::max());
  }
  virtual std::optional<std::string> saved_game(const std::string& id) = 0;
  virtual bool has_saved_game(const std::string& id) = 0;
  /// What `Commit::older_game` stored for the table's games, the earliest first.
  virtual std::vector<StoredGame> older_games(const std::string& table) = 0;
  /// The tables written to last, the latest first. Only a first row or a checkpoint is sure to count.
  virtual std::vector<std::string> recent_tables(int limit) = 0;

  /// Reading one counts as touching it.
  virtual std::optional<Creation> creation(const std::string& code) = 0;
  /// False if there is one with that code.
  virtual bool add_creation(const Creation& creation) = 0;
  // These two are false unless there is one with that code and maker.
  virtual bool replace_creation(const Creation& creation) = 0;
  virtual bool delete_creation(const std::string& code, const std::string& maker) = 0;
  /// Replaces the maker too. False unless there is one with that code whose maker is `old_maker`.
  virtual bool take_over_creation(const Creation& creation, const std::string& old_maker) = 0;

  virtual std::int64_t stored_bytes() = 0;
  /// Deletes up to `most` each of the tables, games and creations that are due, and any shared text that nothing holds.
  virtual Pruned prune(const Retention& retention, int most) = 0;
  /// All that is due.
  virtual Pruned prunable(const Retention& retention) = 0;
  /// Lets every later call take as long as it needs. Not for a store that players wait on.
  virtual void lift_deadlines() {}
  /// Gives freed space back to the system. It may take minutes, so lift the deadlines first.
  virtual void shrink() {}
  /// Does one short piece of upkeep, if any is due. Call it between writes, when no one is waiting.
  virtual void tidy() {}
  /// Null if only one server can use this store.
  virtual Cluster* cluster() { return nullptr; }
};

}  // namespace railhead
