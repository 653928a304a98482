#include "pocket/shelf_journal.hpp"

namespace railhead {

void ShelfJournal::commit(Commit commit, std::function<void(Committed)> done) {
  ask([one = std::move(commit)](Store& store) { return store.append({&one, 1}).front(); },
      [tell = std::move(done)](std::optional<Committed> result) { tell(result.value_or(Committed::uncertain)); });
}

void ShelfJournal::consult(std::function<void(Store&)> query, std::function<void(bool)> done) {
  calls_.push_back({std::move(query), std::move(done)});
  if (calls_.size() == 1) loop_.post([this] { begin_first(); });
}

void ShelfJournal::begin_first() {
  try {
    calls_.front().query(store_);
  } catch (const std::exception& error) {
    log_error(std::string("The browser's storage cannot be read: ") + error.what());
    store_.take_changes();
    return finish_first(false);
  }
  std::vector<Shelf::Change> changes = store_.take_changes();
  if (changes.empty()) return finish_first(true);
  shelf_.write(std::move(changes), [this](bool durable) { finish_first(durable); });
}

void ShelfJournal::finish_first(bool succeeded) {
  loop_.post([done = std::move(calls_.front().done), succeeded] { done(succeeded); });
  calls_.pop_front();
  if (!calls_.empty()) loop_.post([this] { begin_first(); });
}

}  // namespace railhead
