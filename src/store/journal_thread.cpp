#include "store/journal_thread.hpp"

#include <spdlog/spdlog.h>

#include <utility>

namespace railhead {

JournalThread::JournalThread(Store& store, Post post, std::function<void()> told)
    : store_(store),
      post_(std::move(post)),
      told_(std::move(told)),
      thread_([this](const std::stop_token& stop) { work(stop); }) {}

JournalThread::~JournalThread() {
  thread_.request_stop();
  thread_.join();
  run(gathering_.moves);
  run(gathering_.rest);
}

void JournalThread::commit(Commit commit, std::function<void(Committed)> done) {
  Batch& batch = commit.is_plain() ? gathering_.moves : gathering_.rest;
  batch.commits.push_back(std::move(commit));
  batch.committed.push_back(std::move(done));
}

void JournalThread::consult(std::function<void(Store&)> query, std::function<void(bool)> done) {
  gathering_.rest.queries.push_back({std::move(query), std::move(done)});
}

bool JournalThread::start_group() {
  if (busy() || (gathering_.moves.empty() && gathering_.rest.empty())) return false;
  running_ = std::exchange(gathering_, {});
  {
    const std::lock_guard lock(mutex_);
    for (Batch* batch : {&running_.moves, &running_.rest}) {
      if (!batch->empty()) handed_over_.push_back(batch);
    }
    untold_ = handed_over_.size();
  }
  wake_.notify_one();
  return true;
}

void JournalThread::work(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (wake_.wait(lock, stop, [&] { return !handed_over_.empty(); })) {
    const std::vector<Batch*> batches = std::exchange(handed_over_, {});
    lock.unlock();
    for (Batch* batch : batches) {
      run(*batch);
      post_([this, batch] { tell_results(std::exchange(*batch, {})); });
    }
    tidy();
    lock.lock();
  }
}

void JournalThread::run(Batch& batch) {
  // A commit that cannot be completed must not take its batch with it, so it is made to conflict.
  for (Commit& commit : batch.commits) {
    try {
      if (commit.complete) commit.complete(commit, store_);
    } catch (const std::exception& error) {
      spdlog::error("Cannot save a game: {}", error.what());
      commit.row.position = -1;
    }
  }

  batch.results.assign(batch.commits.size(), Committed::uncertain);
  try {
    if (!batch.commits.empty()) batch.results = store_.append(batch.commits);
  } catch (const std::exception& error) {
    spdlog::error("Cannot store moves: {}", error.what());
  }
  for (Query& query : batch.queries) {
    try {
      query.run(store_);
      query.answered = true;
    } catch (const std::exception& error) {
      spdlog::error("Cannot read the database: {}", error.what());
    }
  }
}

void JournalThread::tidy() {
  try {
    store_.tidy();
  } catch (const std::exception& error) {
    spdlog::warn("Cannot tidy the database: {}", error.what());
  }
}

void JournalThread::tell_results(const Batch& batch) {
  --untold_;
  for (std::size_t at = 0; at < batch.results.size(); ++at) {
    batch.committed[at](batch.results[at]);
    told_();
  }
  for (const Query& query : batch.queries) {
    query.done(query.answered);
    told_();
  }
}

}  // namespace railhead
