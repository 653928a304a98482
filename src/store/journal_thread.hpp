#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "store/journal.hpp"

namespace railhead {

/// Gives a store its own thread, and commits in groups so that busy tables share one flush of the disk.
class JournalThread final : public Journal {
 public:
  using Post = std::function<void(std::function<void()>)>;

  /// Groups start at least `window` apart; a commit on a quiet server does not wait. `post` may be called on any
  /// thread.
  JournalThread(Store& store, Post post, std::chrono::milliseconds window);
  /// Finishes what was asked for.
  ~JournalThread() override;

  void commit(Commit commit, std::function<void(Committed)> done) override;
  void consult(std::function<void(Store&)> query, std::function<void(bool)> done) override;

 private:
  struct Query {
    std::function<void(Store&)> run;
    std::function<void(bool)> done;
    bool answered = false;
  };
  struct Batch {
    std::vector<Commit> commits;
    std::vector<std::function<void(Committed)>> committed;
    std::vector<Query> queries;

    bool empty() const { return commits.empty() && queries.empty(); }
  };

  void work();
  void run(Batch batch);

  Store& store_;
  Post post_;
  std::chrono::milliseconds window_;
  std::mutex mutex_;
  std::condition_variable wake_;
  Batch waiting_;
  bool stopping_ = false;
  std::thread thread_;
};

}  // namespace railhead
