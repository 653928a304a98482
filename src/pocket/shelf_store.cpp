#include "pocket/shelf_store.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "wire/common.hpp"

namespace railhead {
namespace shelved {

struct Game {
  std::string id;
  std::optional<std::string> listing;  ///< Once it has left its table's history.
};
RAILHEAD_WIRE(Game, id, listing)

struct Table {
  Millis touched_at{};
  bool unused = false;
  std::vector<Game> games;
};
RAILHEAD_WIRE(Table, touched_at, unused, games)

struct Made {
  std::string maker;
  std::string kind;
  std::string text;
};
RAILHEAD_WIRE(Made, maker, kind, text)

}  // namespace shelved

namespace {

std::string rows_prefix(const std::string& table) { return "row/" + table + '/'; }
/// The keys sort as the positions do.
std::string row_key(const std::string& table, std::int64_t position) {
  return fmt::format("{}{:012}", rows_prefix(table), position);
}
std::string table_key(const std::string& table) { return "table/" + table; }
std::string game_key(const std::string& id) { return "game/" + id; }
std::string creation_key(const std::string& code) { return "creation/" + code; }

shelved::Table table_on(Shelf& shelf, const std::string& table) {
  const auto text = shelf.read(table_key(table));
  return text ? wire::read<shelved::Table>(wire::parse(*text)) : shelved::Table{};
}

JournalRow row_in(const std::string& key, const std::string& text) {
  const std::size_t action_start = text.find(' ') + 1;
  const std::size_t action_size = std::stoul(text);
  return {std::stoll(key.substr(key.rfind('/') + 1)), text.substr(action_start, action_size),
          text.substr(action_start + action_size)};
}

std::string text_of(const Creation& creation) {
  return wire::to_json(shelved::Made{creation.maker, creation.kind, creation.text});
}

}  // namespace

std::vector<Committed> ShelfStore::append(std::span<const Commit> commits) {
  std::vector<Committed> results;
  for (const Commit& commit : commits) results.push_back(append_one(commit));
  return results;
}

bool ShelfStore::follows_last_row(const Commit& commit) {
  const std::int64_t position = commit.row.position;
  if (position == 0) return !shelf_.read(table_key(commit.table));
  return !shelf_.keys(row_key(commit.table, position - 1)).empty() && !shelf_.read(row_key(commit.table, position));
}

Committed ShelfStore::append_one(const Commit& commit) {
  if (!follows_last_row(commit)) return Committed::conflict;
  const auto& [position, action, body] = commit.row;
  if (commit.checkpoint) drop_rows(commit.table);
  changes_.push_back({row_key(commit.table, position), fmt::format("{} {}{}", action.size(), action, body), true});
  if (position <= 1 || !commit.is_plain() || commit.older_game || commit.delete_all_games) update_table(commit);
  return Committed::yes;
}

void ShelfStore::update_table(const Commit& commit) {
  shelved::Table table = table_on(shelf_, commit.table);
  table.touched_at = loop_.date();
  table.unused = commit.unused;
  if (commit.save_game) {
    table.games.push_back({commit.save_game->id});
    changes_.push_back({game_key(commit.save_game->id), commit.save_game->text});
  }

  std::vector<shelved::Game> kept;
  for (shelved::Game& game : table.games) {
    if (commit.older_game && commit.older_game->id == game.id) game.listing = commit.older_game->text;
    if (commit.delete_all_games || commit.delete_game == game.id) {
      changes_.push_back({game_key(game.id)});
    } else {
      kept.push_back(std::move(game));
    }
  }
  table.games = std::move(kept);
  changes_.push_back({table_key(commit.table), wire::to_json(table)});
}

void ShelfStore::drop_rows(const std::string& table) {
  for (const std::string& key : shelf_.keys(rows_prefix(table))) changes_.push_back({key});
}

std::vector<JournalRow> ShelfStore::journal_page(const std::string& table, std::int64_t from, int enough) {
  std::vector<JournalRow> rows;
  const std::string first = row_key(table, from);
  for (const std::string& key : shelf_.keys(rows_prefix(table))) {
    if (std::ssize(rows) == enough) break;
    if (key >= first) rows.push_back(row_in(key, shelf_.read(key).value()));
  }
  return rows;
}

std::optional<std::string> ShelfStore::saved_game(const std::string& id) { return shelf_.read(game_key(id)); }

bool ShelfStore::has_saved_game(const std::string& id) { return contains(shelf_.keys(game_key(id)), game_key(id)); }

std::vector<StoredGame> ShelfStore::older_games(const std::string& table) {
  std::vector<StoredGame> games;
  for (const shelved::Game& game : table_on(shelf_, table).games) {
    if (game.listing) games.push_back({game.id, *game.listing});
  }
  return games;
}

std::vector<std::string> ShelfStore::table_codes() {
  const std::string prefix = table_key("");
  std::vector<std::string> codes = shelf_.keys(prefix);
  for (std::string& code : codes) code.erase(0, prefix.size());
  return codes;
}

std::vector<std::string> ShelfStore::recent_tables(int limit) {
  std::vector<std::string> codes = table_codes();
  std::ranges::sort(codes, std::greater{}, [&](const std::string& code) { return table_on(shelf_, code).touched_at; });
  if (std::ssize(codes) > limit) codes.resize(static_cast<std::size_t>(limit));
  return codes;
}

std::vector<std::string> ShelfStore::due_tables(const Retention& retention) {
  std::vector<std::string> codes = table_codes();
  std::erase_if(codes, [&](const std::string& code) {
    const shelved::Table table = table_on(shelf_, code);
    return !table.unused || table.touched_at > loop_.date() - retention.unused_tables;
  });
  return codes;
}

Pruned ShelfStore::prune(const Retention& retention, int most) {
  Pruned pruned;
  for (const std::string& code : due_tables(retention)) {
    if (pruned.tables == most) break;
    drop_rows(code);
    changes_.push_back({table_key(code)});
    ++pruned.tables;
  }
  return pruned;
}

std::optional<Creation> ShelfStore::creation(const std::string& code) {
  const auto text = shelf_.read(creation_key(code));
  if (!text) return std::nullopt;
  auto made = wire::read<shelved::Made>(wire::parse(*text));
  return Creation{code, std::move(made.maker), std::move(made.kind), std::move(made.text)};
}

bool ShelfStore::is_made_by(const std::string& code, const std::string& maker) {
  const auto found = creation(code);
  return found && found->maker == maker;
}

bool ShelfStore::add_creation(const Creation& creation) {
  if (shelf_.read(creation_key(creation.code))) return false;
  changes_.push_back({creation_key(creation.code), text_of(creation), true});
  return true;
}

bool ShelfStore::take_over_creation(const Creation& creation, const std::string& old_maker) {
  if (!is_made_by(creation.code, old_maker)) return false;
  changes_.push_back({creation_key(creation.code), text_of(creation)});
  return true;
}

bool ShelfStore::delete_creation(const std::string& code, const std::string& maker) {
  if (!is_made_by(code, maker)) return false;
  changes_.push_back({creation_key(code)});
  return true;
}

}  // namespace railhead
