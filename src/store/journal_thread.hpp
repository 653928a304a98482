#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "store/journal.hpp"

namespace railhead {

/// Gives a store its own thread, and commits in groups so that busy tables share one flush of the disk. Work gathers
/// until the caller starts a group, which lets the caller choose the rhythm.
///
/// Plain moves wait for nothing else: a group stores and reports them first, then its larger commits, then runs its
/// queries, and last lets the store tidy itself.
class JournalThread final : public Journal {
 public:
  using Post = std::function<void(std::function<void()>)>;

  /// `post` may be called on any thread. `told` follows each `done`, so that its news need not wait for the group's.
  JournalThread(Store& store, Post post, std::function<void()> told);
  /// Finishes what was asked for.
  ~JournalThread() override;

  void commit(Commit commit, std::function<void(Committed)> done) override;
  void consult(std::function<void(Store&)> query, std::function<void(bool)> done) override;

  /// From the start of a group until its results have been told.
  bool busy() const { return busy_; }
  /// Hands over what has gathered. False if there is nothing, or it is busy.
  bool start_group();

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
    std::vector<Committed> results;

    bool empty() const { return commits.empty() && queries.empty(); }
  };

  bool hand_over(Batch& batch);
  void work(const std::stop_token& stop);
  void run(Batch& batch);
  void tidy();
  void tell_results(const Batch& batch);

  Store& store_;
  Post post_;
  std::function<void()> told_;
  Batch moves_;
  Batch rest_;
  Batch following_;  ///< The rest of the running group, held back until its moves have been told.
  bool busy_ = false;

  std::mutex mutex_;
  std::condition_variable_any wake_;
  Batch handed_over_;
  bool last_of_group_ = false;
  std::jthread thread_;
};

}  // namespace railhead
