#pragma once

#include <deque>

#include "journal/journal.hpp"
#include "pocket/pocket_loop.hpp"
#include "pocket/shelf_store.hpp"

namespace railhead {

/// Takes one commit or query at a time, and answers only once all that it changed is durable.
class ShelfJournal final : public Journal {
 public:
  ShelfJournal(Shelf& shelf, PocketLoop& loop) : shelf_(shelf), loop_(loop), store_(shelf, loop) {}

  void commit(Commit commit, std::function<void(Committed)> done) override;
  void consult(std::function<void(Store&)> query, std::function<void(bool)> done) override;

 private:
  struct Call {
    std::function<void(Store&)> query;
    std::function<void(bool)> done;
  };

  void begin_first();
  void finish_first(bool succeeded);

  Shelf& shelf_;
  PocketLoop& loop_;
  ShelfStore store_;
  std::deque<Call> calls_;  ///< The first is under way.
};

}  // namespace railhead
