#include "store/journal_thread.hpp"

#include <spdlog/spdlog.h>

#include <utility>

namespace railhead {

JournalThread::JournalThread(Store& store, Post post, std::chrono::milliseconds window)
    : store_(store), post_(std::move(post)), window_(window), thread_([this] { work(); }) {}

JournalThread::~JournalThread() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  wake_.notify_one();
  thread_.join();
}

void JournalThread::commit(Commit commit, std::function<void(Committed)> done) {
  const std::lock_guard lock(mutex_);
  waiting_.commits.push_back(std::move(commit));
  waiting_.committed.push_back(std::move(done));
  wake_.notify_one();
}

void JournalThread::consult(std::function<void(Store&)> query, std::function<void(bool)> done) {
  const std::lock_guard lock(mutex_);
  waiting_.queries.push_back({std::move(query), std::move(done)});
  wake_.notify_one();
}

void JournalThread::work() {
  while (true) {
    std::unique_lock lock(mutex_);
    wake_.wait(lock, [&] { return stopping_ || !waiting_.empty(); });
    if (waiting_.empty()) return;
    Batch batch = std::exchange(waiting_, {});
    lock.unlock();

    const auto next_group = std::chrono::steady_clock::now() + window_;
    run(std::move(batch));
    std::this_thread::sleep_until(next_group);
  }
}

void JournalThread::run(Batch batch) {
  std::vector<Committed> results(batch.commits.size(), Committed::uncertain);
  try {
    if (!batch.commits.empty()) results = store_.append(batch.commits);
  } catch (const StoreError& error) {
    spdlog::error("Cannot store moves: {}", error.what());
  }
  for (Query& query : batch.queries) {
    try {
      query.run(store_);
      query.answered = true;
    } catch (const StoreError& error) {
      spdlog::error("Cannot read the database: {}", error.what());
    }
  }
  post_([finished = std::move(batch), outcomes = std::move(results)] {
    for (std::size_t at = 0; at < outcomes.size(); ++at) finished.committed[at](outcomes[at]);
    for (const Query& query : finished.queries) query.done(query.answered);
  });
}

}  // namespace railhead
