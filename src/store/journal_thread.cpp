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
  run(following_);
  run(moves_);
  run(rest_);
}

void JournalThread::commit(Commit commit, std::function<void(Committed)> done) {
  Batch& batch = commit.is_plain() ? moves_ : rest_;
  batch.commits.push_back(std::move(commit));
  batch.committed.push_back(std::move(done));
}

void JournalThread::consult(std::function<void(Store&)> query, std::function<void(bool)> done) {
  rest_.queries.push_back({std::move(query), std::move(done)});
}

bool JournalThread::start_group() {
  if (busy_) return false;
  following_ = std::exchange(rest_, {});
  return hand_over(moves_.empty() ? following_ : moves_);
}

bool JournalThread::hand_over(Batch& batch) {
  busy_ = !batch.empty();
  if (!busy_) return false;
  {
    const std::lock_guard lock(mutex_);
    handed_over_ = std::exchange(batch, {});
    last_of_group_ = following_.empty();
  }
  wake_.notify_one();
  return true;
}

void JournalThread::work(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (wake_.wait(lock, stop, [&] { return !handed_over_.empty(); })) {
    Batch batch = std::exchange(handed_over_, {});
    const bool last = last_of_group_;
    lock.unlock();
    run(batch);
    post_([this, done = std::move(batch)] {
      tell_results(done);
      hand_over(following_);
    });
    if (last) tidy();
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
