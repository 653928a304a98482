#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "store/journal.hpp"

namespace railhead {

/// Gives a store its own thread, and commits in groups so that busy tables share one flush of the disk. Work gathers
/// until the caller starts a group, which lets the caller choose the rhythm.
class JournalThread final : public Journal {
 public:
  using Post = std::function<void(std::function<void()>)>;

  /// `post` may be called on any thread.
  JournalThread(Store& store, Post post);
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

  struct Group {
    std::vector<Commit> commits;
    std::vector<std::function<void(Committed)>> committed;
    std::vector<Query> queries;
    std::vector<Committed> results;
  };

  void work(const std::stop_token& stop);
  void run(Group& group);
  void tell_results();

  Store& store_;
  Post post_;
  Group gathering_;
  Group running_;  ///< The store's thread owns it while busy.
  bool busy_ = false;

  std::mutex mutex_;
  std::condition_variable_any wake_;
  bool handed_over_ = false;
  std::jthread thread_;
};

}  // namespace railhead
