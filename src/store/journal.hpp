#pragma once

#include <functional>

#include "store/store.hpp"

namespace railhead {

/// A store as the network thread uses it: no call blocks, and every `done` runs later on that thread.
class Journal {
 public:
  virtual ~Journal() = default;
  virtual void commit(Commit commit, std::function<void(Committed)> done) = 0;
  /// Runs `query` where the store lives. `done` learns whether the store answered.
  virtual void consult(std::function<void(Store&)> query, std::function<void(bool)> done) = 0;
};

}  // namespace railhead
