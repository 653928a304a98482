#pragma once

#include <map>

#include "core/play.hpp"
#include "journal/store.hpp"

namespace railhead::test {

/// A store that keeps the contract, and also remembers the rows that checkpoints drop.
class MemoryStore : public Store, public Cluster {
 public:
  /// `now` is the database's clock.
  explicit MemoryStore(const Millis& now) : now_(now) {}

  std::vector<JournalRow>& history(const std::string& table) { return tables_[table].rows; }

  std::vector<Committed> append(std::span<const Commit> commits) override;
  std::vector<JournalRow> journal_page(const std::string& table, std::int64_t from, int enough) override;
  std::vector<StoredGame> older_games(const std::string& table) override;
  std::optional<std::string> saved_game(const std::string& id) override;
  bool has_saved_game(const std::string& id) override { return saved_games_.contains(id); }
  std::vector<std::string> recent_tables(int limit) override;

  std::optional<Creation> creation(const std::string& code) override;
  bool add_creation(const Creation& creation) override { return creations_.emplace(creation.code, creation).second; }
  bool replace_creation(const Creation& creation) override;
  bool delete_creation(const std::string& code, const std::string& maker) override;
  bool take_over_creation(const Creation& creation, const std::string& old_maker) override;

  std::int64_t stored_bytes() override { return bytes; }
  // It keeps everything.
  Pruned prune(const Retention& /*retention*/, int /*most*/) override { return {}; }
  Pruned prunable(const Retention& /*retention*/) override { return {}; }
  Cluster* cluster() override { return this; }

  std::vector<std::string> renew(const std::string& node) override;
  std::vector<Head> claim(const std::string& node, std::span<const std::string> tables) override;
  void release(const std::string& node, std::span<const std::string> tables) override;
  void leave(const std::string& node) override { expiry_.erase(node); }
  std::shared_ptr<void> listen(std::function<void(std::vector<Head>)> wake) override;

  std::int64_t bytes = 1;
  int rows_read = 0;

 private:
  struct Table {
    std::vector<JournalRow> rows;
    std::int64_t checkpoint = 0;
    std::string leaseholder;
    std::vector<std::string> games;
    std::vector<StoredGame> older_games;
  };

  const Millis& now_;
  std::map<std::string, Table> tables_;
  std::vector<std::string> recent_;
  std::map<std::string, std::string> saved_games_;
  std::map<std::string, Creation> creations_;
  std::map<std::string, Millis> expiry_;
  std::vector<std::weak_ptr<std::function<void(std::vector<Head>)>>> listeners_;
};

}  // namespace railhead::test
