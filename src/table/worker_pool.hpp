#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <vector>

#include "table/services.hpp"

namespace railhead {

/// Threads for slow work, which yield to the network thread.
class WorkerPool final : public Workers {
 public:
  using Post = std::function<void(std::function<void()>)>;

  WorkerPool(unsigned threads, Post post);

  bool run(std::function<void()> job, std::function<void()> done) override;

 private:
  void work(const std::stop_token& stop);

  Post post_;
  std::mutex mutex_;
  std::condition_variable_any wake_;
  std::deque<std::pair<std::function<void()>, std::function<void()>>> waiting_;
  std::vector<std::jthread> threads_;
};

}  // namespace railhead
