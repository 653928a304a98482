#include "support/memory_store.hpp"

#include <algorithm>

namespace railhead::test {

std::vector<Committed> MemoryStore::append(std::span<const Commit> commits) {
  std::vector<Committed> results;
  for (const Commit& commit : commits) {
    Table& table = tables_[commit.table];
    results.push_back(commit.row.position == std::ssize(table.rows) ? Committed::yes : Committed::conflict);
    if (results.back() != Committed::yes) continue;
    table.rows.push_back(commit.row);
    if (commit.checkpoint) table.checkpoint = commit.row.position;
    if (commit.save_game) saved_games_[commit.save_game->id] = commit.save_game->text;
    if (commit.save_game) table.games.push_back(commit.save_game->id);
    if (commit.older_game) table.older_games.push_back(*commit.older_game);
    if (commit.delete_all_games)
      std::erase_if(saved_games_, [&](const auto& game) { return std::ranges::count(table.games, game.first) > 0; });
    if (commit.delete_game) saved_games_.erase(*commit.delete_game);
    std::erase(recent_, commit.table);
    recent_.insert(recent_.begin(), commit.table);
    for (const auto& listener : listeners_) {
      if (const auto wake = listener.lock()) (*wake)({{commit.table, commit.row.position + 1}});
    }
  }
  return results;
}

std::vector<JournalRow> MemoryStore::journal_page(const std::string& table, std::int64_t from, int enough) {
  const Table& kept = tables_[table];
  const auto first = kept.rows.begin() + std::clamp(from, kept.checkpoint, std::ssize(kept.rows));
  const auto count = std::min<std::ptrdiff_t>(enough, kept.rows.end() - first);
  rows_read += static_cast<int>(count);
  return {first, first + count};
}

std::vector<StoredGame> MemoryStore::older_games(const std::string& table) {
  std::vector<StoredGame> games = tables_[table].older_games;
  std::erase_if(games, [&](const StoredGame& game) { return !saved_games_.contains(game.id); });
  return games;
}

std::optional<std::string> MemoryStore::saved_game(const std::string& id) {
  return saved_games_.contains(id) ? std::optional(saved_games_[id]) : std::nullopt;
}

std::vector<std::string> MemoryStore::recent_tables(int limit) {
  return {recent_.begin(), recent_.begin() + std::min<std::ptrdiff_t>(limit, std::ssize(recent_))};
}

std::optional<Creation> MemoryStore::creation(const std::string& code) {
  return creations_.contains(code) ? std::optional(creations_[code]) : std::nullopt;
}

bool MemoryStore::replace_creation(const Creation& creation) {
  return delete_creation(creation.code, creation.maker) && add_creation(creation);
}

bool MemoryStore::delete_creation(const std::string& code, const std::string& maker) {
  return creations_.contains(code) && creations_[code].maker == maker && creations_.erase(code) == 1;
}

bool MemoryStore::take_over_creation(const Creation& creation, const std::string& old_maker) {
  return delete_creation(creation.code, old_maker) && add_creation(creation);
}

std::vector<std::string> MemoryStore::renew(const std::string& node) {
  expiry_[node] = now_ + lease_time;
  std::vector<std::string> alive;
  for (const auto& [id, until] : expiry_) {
    if (until > now_) alive.push_back(id);
  }
  return alive;
}

std::vector<Head> MemoryStore::claim(const std::string& node, std::span<const std::string> tables) {
  std::vector<Head> heads;
  for (const std::string& code : tables) {
    Table& table = tables_[code];
    if (expiry_[table.leaseholder] <= now_) table.leaseholder = node;
    heads.push_back({code, std::ssize(table.rows), table.leaseholder == node});
  }
  return heads;
}

void MemoryStore::release(const std::string& node, std::span<const std::string> tables) {
  for (const std::string& code : tables) {
    if (tables_[code].leaseholder == node) tables_[code].leaseholder.clear();
  }
}

std::shared_ptr<void> MemoryStore::listen(std::function<void(std::vector<Head>)> wake) {
  auto listener = std::make_shared<std::function<void(std::vector<Head>)>>(std::move(wake));
  listeners_.push_back(listener);
  return listener;
}

}  // namespace railhead::test
