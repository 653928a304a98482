#include "table/directory.hpp"

#include "core/platform.hpp"
#include "table/secrets.hpp"

namespace railhead {
namespace {

constexpr Millis sweep_interval{30'000};
constexpr Millis renewal_interval{1'000};
constexpr Millis first_pruning{5'000};
constexpr Millis pruning_interval = std::chrono::hours{1};
/// Pruning goes in small steps, with moves stored in between.
constexpr int pruned_at_once = 5;
constexpr Millis pause_in_pruning{50};

/// A token that was revoked still earns its holder the reason.
bool has_credentials(const Knock& knock, const Room& room, const Node& node) {
  const auto is_known = [&](const std::string& token) {
    return room.member_with(token) != nullptr || room.why_revoked(token) != Revocation::unknown;
  };
  if (std::ranges::any_of(knock.tokens, is_known) || (knock.key && node.accepts_key(*knock.key))) return true;
  // Digests are compared, so that the time it takes tells nothing.
  return knock.invitation && room.invitation && digest(*knock.invitation) == digest(*room.invitation);
}

/// Six digits, which any phone's keyboard has. They grow by one whenever a few tries in a row are taken.
std::string random_code(Chance& chance, int tries) {
  std::string code = std::to_string(chance.between(100'000, 999'999));
  for (int extra = 0; extra < tries / 3; ++extra) code += std::to_string(chance.below(10));
  return code;
}

/// An empty lobby with the content, and with the options that it needs.
Entry first_entry(const Playable& game, std::span<const Content> content, Millis date) {
  Checkpoint checkpoint;
  for (const Content& one : content) {
    std::erase_if(checkpoint.content, [&](const Content& earlier) { return earlier.kind == one.kind; });
    checkpoint.content.push_back(one);
  }
  Room room{.game = game.info().id, .visited_at = date};
  if (!content.empty())
    keep_for(room.options, room.game, options_for(game, kept_for(room.options, room.game), checkpoint.content));
  return Entry{date, std::move(checkpoint), std::move(room)};
}

}  // namespace

Directory::Directory(Services& services)
    : services_(services),
      quotas_(services.loop),
      pruner_(services.loop.alarm([this] { prune(); })),
      sweeper_(services.loop.alarm([this] { sweep(); })),
      renewer_(services.loop.alarm([this] { renew_leases(); })) {
  sweep();
  pruner_->set(services.loop.now() + first_pruning);
  if (services.node.shared) renew_leases();
}

void Directory::create(std::string_view game, const std::string& address, const Answer<NewTable>& answer,
                       std::span<const Content> content) {
  if (halted_) return answer(refuse("shutting_down"));
  const Playable* playable = find_game(services_.games, game);
  if (playable == nullptr) return answer(refuse("no_such_game"));

  std::size_t bytes = std::size_t{limits::table_kib} << 10U;
  for (const Content& one : content) {
    if (one.game != game) return answer(refuse("other_game"));
    bytes += one.body.text.size();
  }
  if (full()) return answer(refuse("server_full"));
  if (!quotas_.take(address, limits::new_tables)) return answer(refuse("too_fast"));
  if (const auto refusal = quotas_.take_storage(address, bytes)) return answer(*refusal);
  claim_code(first_entry(*playable, content, services_.loop.date()), 0, answer);
}

void Directory::claim_code(Entry first, int tries, const Answer<NewTable>& answer) {
  const std::string code = random_code(services_.chance, tries);
  const std::string invitation = random_invitation(services_.chance);
  first.room->invitation = invitation;
  services_.journal.commit({.table = code, .row = {0, "", wire::to_json(first)}, .unused = true},
                           [=, this](Committed result) {
                             if (result == Committed::conflict) return claim_code(first, tries + 1, answer);
                             if (result == Committed::uncertain) return answer(refuse("storage_failed"));
                             answer(NewTable{code, invitation});
                           });
}

void Directory::find(const Knock& knock, const Answer<std::shared_ptr<Table>>& answer) {
  const bool bare = knock.tokens.empty() && !knock.invitation && !knock.key;
  if (bare && quotas_.spent(knock.address, limits::wrong_codes)) return answer(refuse("too_many_wrong_codes"));
  look_up(knock, [this, knock, answer](Found found) { answer(admit(knock, std::move(found))); });
}

// The quota is asked and charged together, as each answer is given, so asking many at once gains nothing.
Directory::Found Directory::admit(const Knock& knock, Found found) {
  const auto* table = std::get_if<std::shared_ptr<Table>>(&found);
  const bool exists = table != nullptr && !(*table)->is_gone();
  if (exists && has_credentials(knock, (*table)->room(), services_.node)) return found;

  if (table == nullptr) {
    const std::string_view why = std::get<Refusal>(found).code;
    const bool hides_damage = why == "table_damaged" && services_.guard_codes && knock.tokens.empty();
    if (why != "no_such_table" && !hides_damage) return found;
  }
  if (quotas_.spent(knock.address, limits::wrong_codes)) return refuse("too_many_wrong_codes");
  if (exists && !knock.members_only) {
    if (!services_.guard_codes || (!(*table)->room().locked && (*table)->is_in_use())) return found;
  }
  quotas_.take(knock.address, limits::wrong_codes);
  return refuse("no_such_table");
}

void Directory::look_up(const Knock& knock, const Answer<std::shared_ptr<Table>>& answer) {
  const std::string& code = knock.code;
  if (const auto open = tables_.find(code); open != tables_.end()) {
    if (!services_.node.shared) return answer(open->second);
    // Someone who comes from another node may have seen more than this one has.
    return open->second->refresh([answer, weak = std::weak_ptr(open->second)] {
      if (const auto table = weak.lock()) return answer(table);
      answer(refuse("server_busy"));
    });
  }

  auto& waiting = being_read_[code];
  waiting.push_back(answer);
  if (waiting.size() > 1) return;
  // Bare codes have a line of their own, so that guessing them delays no one who has a seat.
  const std::string line = knock.address + (knock.tokens.empty() && !knock.invitation ? " codes" : "");
  const bool queued = readings_.add(line, [this, code](const FairQueue::Turn& turn) { read_table(code, turn); });
  if (!queued) finish_reading(code, refuse("server_busy"));
}

void Directory::read_table(const std::string& code, const FairQueue::Turn& turn) {
  services_.journal.read(code, 0, [this, code, turn](std::optional<std::vector<JournalRow>> rows) {
    if (!rows) return finish_reading(code, refuse("storage_failed"));
    if (rows->empty()) return finish_reading(code, refuse("no_such_table"));
    auto restore = [&games = services_.games, all = std::move(*rows)]() -> std::optional<TableState> {
      try {
        return TableState::restore(games, all);
      } catch (const BadInput& error) {
        log_error(std::string("A table is damaged: ") + error.what());
        return std::nullopt;
      }
    };
    services_.archivists.compute(
        std::move(restore), [this, code, turn](std::optional<std::optional<TableState>> state) {
          if (!state) return finish_reading(code, refuse("server_busy"));
          finish_reading(code, *state ? open_table(code, std::move(**state)) : refuse("table_damaged"));
        });
  });
}

void Directory::finish_reading(const std::string& code, const Found& found) {
  const auto waiting = being_read_.extract(code);
  for (const auto& answer : waiting.mapped()) answer(found);
}

Directory::Found Directory::open_table(const std::string& code, TableState state) {
  if (halted_) return refuse("shutting_down");
  if (tables_.size() >= limits::open_tables) return refuse("server_full");
  tables_[code] = Table::open(code, std::move(state), services_);
  return tables_[code];
}

void Directory::prune() {
  services_.journal.ask(
      [retention = services_.retention](Store& store) { return store.prune(retention, pruned_at_once); },
      [this](std::optional<Pruned> pruned) {
        const bool more = pruned && *pruned != Pruned{};
        if (!halted_) pruner_->set(services_.loop.now() + (more ? pause_in_pruning : pruning_interval));
      });
}

void Directory::wake(const std::vector<Head>& heads) {
  for (const Head& head : heads) {
    if (const auto open = tables_.find(head.table); open != tables_.end()) open->second->wake(head.next_position);
  }
}

// The heads that come back are also the polling behind the notifications.
void Directory::renew_leases() {
  std::vector<std::string> codes;
  codes.reserve(tables_.size());
  for (const auto& [code, table] : tables_) codes.push_back(code);
  const Millis asked_at = services_.loop.now();

  services_.journal.ask(
      [node = services_.node.id, tables = std::move(codes)](Store& store) {
        std::vector<std::string> alive = store.cluster()->renew(node);
        return std::pair{std::move(alive), store.cluster()->claim(node, tables)};
      },
      [this, asked_at](auto renewal) {
        if (!halted_) renewer_->set(asked_at + renewal_interval);
        if (!renewal) return;
        services_.node.alive = std::move(renewal->first);
        for (const Head& head : renewal->second) {
          const auto open = tables_.find(head.table);
          if (open != tables_.end()) open->second->lease_until(head.leased ? asked_at + Cluster::lease_time : Millis{});
        }
        wake(renewal->second);
      });
}

void Directory::halt() {
  halted_ = true;
  for (const auto& [code, table] : tables_) table->halt();
  if (!services_.node.shared) return;
  renewer_->set(never);
  services_.journal.consult([node = services_.node.id](Store& store) { store.cluster()->leave(node); }, [](bool) {});
}

bool Directory::settled() const {
  return std::ranges::all_of(tables_, [](const auto& open) { return open.second->settled(); });
}

void Directory::sweep() {
  std::vector<std::string> closed;
  for (const auto& [code, table] : tables_) {
    if (table->can_close()) closed.push_back(code);
  }
  for (const std::string& code : closed) tables_.erase(code);
  quotas_.sweep();

  services_.journal.ask(
      [node = services_.node.id, tables = std::move(closed)](Store& store) {
        if (store.cluster() != nullptr) store.cluster()->release(node, tables);
        return store.stored_bytes();
      },
      [known = stored_bytes_](std::optional<std::int64_t> bytes) { *known = bytes.value_or(*known); });
  sweeper_->set(services_.loop.now() + sweep_interval);
}

}  // namespace railhead
