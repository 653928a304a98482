#include "store/journal_thread.hpp"

#include <spdlog/spdlog.h>

#include <utility>

namespace railhead {

JournalThread::JournalThread(Store& store, Post post)
    : store_(store), post_(std::move(post)), thread_([this](const std::stop_token& stop) { work(stop); }) {}

JournalThread::~JournalThread() {
  thread_.request_stop();
  thread_.join();
  run(gathering_);
}

void JournalThread::commit(Commit commit, std::function<void(Committed)> done) {
  gathering_.commits.push_back(std::move(commit));
  gathering_.committed.push_back(std::move(done));
}

void JournalThread::consult(std::function<void(Store&)> query, std::function<void(bool)> done) {
  gathering_.queries.push_back({std::move(query), std::move(done)});
}

bool JournalThread::start_group() {
  if (busy_ || (gathering_.commits.empty() && gathering_.queries.empty())) return false;
  busy_ = true;
  running_ = std::exchange(gathering_, {});
  {
    const std::lock_guard lock(mutex_);
    handed_over_ = true;
  }
  wake_.notify_one();
  return true;
}

void JournalThread::work(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (wake_.wait(lock, stop, [&] { return handed_over_; })) {
    handed_over_ = false;
    lock.unlock();
    run(running_);
    post_([this] { tell_results(); });
    lock.lock();
  }
}

void JournalThread::run(Group& group) {
  // A commit that cannot be completed must not take its group with it, so it is made to conflict.
  for (Commit& commit : group.commits) {
    try {
      if (commit.complete) commit.complete(commit, store_);
    } catch (const std::exception& error) {
      spdlog::error("Cannot save a game: {}", error.what());
      commit.row.position = -1;
    }
  }

  group.results.assign(group.commits.size(), Committed::uncertain);
  try {
    if (!group.commits.empty()) group.results = store_.append(group.commits);
  } catch (const std::exception& error) {
    spdlog::error("Cannot store moves: {}", error.what());
  }
  for (Query& query : group.queries) {
    try {
      query.run(store_);
      query.answered = true;
    } catch (const std::exception& error) {
      spdlog::error("Cannot read the database: {}", error.what());
    }
  }
}

void JournalThread::tell_results() {
  const Group group = std::exchange(running_, {});
  busy_ = false;
  for (std::size_t at = 0; at < group.results.size(); ++at) group.committed[at](group.results[at]);
  for (const Query& query : group.queries) query.done(query.answered);
}

}  // namespace railhead
