#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace railhead {

class StoreError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct JournalRow {
  std::int64_t position = 0;
  std::string action;  ///< Identifies the command that caused it, or is empty.
  std::string body;
};

struct StoredGame {
  std::string id;
  std::string text;
};

/// One more row for a table's journal, and what is to be stored or dropped together with it.
struct Commit {
  std::string table;
  JournalRow row;
  bool checkpoint = false;  ///< The row stands for all before it, which are dropped.
  std::optional<StoredGame> save_game;
  std::optional<std::string> delete_game;
};

enum class Committed : std::uint8_t {
  yes,
  conflict,   ///< The row does not follow the journal's last, and nothing was stored.
  uncertain,  ///< The store failed. The row may be there or not.
};

/// Durable storage, for one thread. Every method throws StoreError when the database fails.
class Store {
 public:
  virtual ~Store() = default;

  /// One transaction, durable on return. A conflict does not affect the other commits.
  virtual std::vector<Committed> append(std::span<const Commit> commits) = 0;
  /// From the last checkpoint on; empty if there is no such table.
  virtual std::vector<JournalRow> journal(const std::string& table) = 0;
  virtual std::optional<std::string> saved_game(const std::string& id) = 0;
  /// The tables written to last, the latest first.
  virtual std::vector<std::string> recent_tables(int limit) = 0;
  virtual std::int64_t stored_bytes() = 0;
};

}  // namespace railhead
