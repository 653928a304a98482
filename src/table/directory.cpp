#include "table/directory.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

namespace railhead {
namespace {

constexpr Millis sweep_interval{30'000};

/// Six digits, which any phone's keyboard has. They grow by one whenever a few tries in a row are taken.
std::string random_code(Chance& chance, int tries) {
  std::string code = std::to_string(chance.between(100'000, 999'999));
  for (int extra = 0; extra < tries / 3; ++extra) code += std::to_string(chance.below(10));
  return code;
}

}  // namespace

Directory::Directory(Services& services) : services_(services), sweeper_(services.loop.alarm([this] { sweep(); })) {
  sweep();
}

void Directory::create(std::string_view game, const std::string& address, const Answer<std::string>& answer) {
  if (halted_) return answer(refuse("shutting_down"));
  if (find_game(services_.games, game) == nullptr) return answer(refuse("no_such_game"));
  if (*stored_bytes_ > limits::stored_bytes) return answer(refuse("server_full"));
  if (!askers_[address].new_tables.take(limits::new_tables, services_.loop.now())) return answer(refuse("too_fast"));
  claim_code(std::string(game), 0, answer);
}

void Directory::claim_code(const std::string& game, int tries, const Answer<std::string>& answer) {
  const std::string code = random_code(services_.chance, tries);
  const Entry first{services_.loop.date(), Checkpoint{}, Room{.game = game}};
  services_.journal.commit({code, {0, "", wire::to_json(first)}}, [=, this](Committed result) {
    if (result == Committed::conflict) return claim_code(game, tries + 1, answer);
    if (result == Committed::uncertain) return answer(refuse("storage_failed"));
    answer(code);
  });
}

void Directory::find(const std::string& code, const std::string& address,
                     const Answer<std::shared_ptr<Table>>& answer) {
  if (askers_[address].wrong_codes.spent(limits::wrong_codes, services_.loop.now()))
    return answer(refuse("too_many_wrong_codes"));
  if (const auto open = tables_.find(code); open != tables_.end()) return answer(open->second);

  auto rows = std::make_shared<std::vector<JournalRow>>();
  services_.journal.consult([rows, code](Store& store) { *rows = store.journal(code); },
                            [=, this](bool answered) {
                              if (!answered) return answer(refuse("storage_failed"));
                              if (!rows->empty()) return answer(loaded(code, *rows));
                              askers_[address].wrong_codes.take(limits::wrong_codes, services_.loop.now());
                              answer(refuse("no_such_table"));
                            });
}

std::variant<std::shared_ptr<Table>, Refusal> Directory::loaded(const std::string& code,
                                                                const std::vector<JournalRow>& rows) {
  if (const auto open = tables_.find(code); open != tables_.end()) return open->second;
  if (halted_) return refuse("shutting_down");
  if (tables_.size() >= limits::open_tables) return refuse("server_full");
  try {
    auto table = Table::open(code, TableState::restore(services_.games, rows), services_);
    return tables_[code] = std::move(table);
  } catch (const BadInput& error) {
    spdlog::error("A table is damaged: {}", error.what());
    return refuse("table_damaged");
  }
}

bool Directory::may_fetch_replay(const std::string& address) {
  return askers_[address].replays.take(limits::replays, services_.loop.now());
}

void Directory::halt() {
  halted_ = true;
  for (const auto& [code, table] : tables_) table->halt();
}

bool Directory::settled() const {
  return std::ranges::all_of(tables_, [](const auto& open) { return open.second->settled(); });
}

void Directory::sweep() {
  const Millis now = services_.loop.now();
  std::erase_if(tables_, [](const auto& open) { return open.second->idle(); });
  std::erase_if(askers_, [&](const auto& known) {
    const Asker& asker = known.second;
    return asker.wrong_codes.whole(now) && asker.new_tables.whole(now) && asker.replays.whole(now);
  });
  auto measured = std::make_shared<std::int64_t>(0);
  services_.journal.consult([measured](Store& store) { *measured = store.stored_bytes(); },
                            [measured, known = stored_bytes_](bool) { *known = *measured; });
  sweeper_->set(now + sweep_interval);
}

}  // namespace railhead
