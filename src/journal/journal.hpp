#pragma once

#include <functional>

#include "journal/store.hpp"

namespace railhead {

/// A store as the network thread uses it: no call blocks, and every `done` runs later on that thread.
class Journal {
 public:
  virtual ~Journal() = default;

  virtual void commit(Commit commit, std::function<void(Committed)> done) = 0;
  /// Runs `query` where the store lives. `done` learns whether the store answered.
  virtual void consult(std::function<void(Store&)> query, std::function<void(bool)> done) = 0;

  /// The rows are missing if the store failed.
  using RowsRead = std::function<void(std::optional<std::vector<JournalRow>>)>;
  /// Store::journal, a page at a time, so that other tables' moves are stored in between.
  void read(const std::string& table, std::int64_t from, const RowsRead& done);

  /// `consult`, for a query with a result, which `done` gets as an optional that is empty if the store failed.
  template <class Query, class Done>
  void ask(Query query, Done done) {
    auto result = std::make_shared<std::optional<std::invoke_result_t<Query&, Store&>>>();
    consult([result, run = std::move(query)](Store& store) mutable { result->emplace(run(store)); },
            [result, take = std::move(done)](bool answered) {
              if (!answered) result->reset();
              take(std::move(*result));
            });
  }
};

}  // namespace railhead
