#pragma once

#include <deque>
#include <map>

#include "table/services.hpp"

namespace railhead {

/// The loop and the workers of a home with one thread, which calls `work` until there is none.
class PocketLoop final : public RealTimeLoop, public Workers {
 public:
  /// `fetch` asks the home for a file that a job needs, and the home then calls `fetched`.
  explicit PocketLoop(std::function<void(const std::string& file)> fetch) : fetch_(std::move(fetch)) {}

  std::unique_ptr<Alarm> alarm(std::function<void()> ring) override;
  /// A job that throws platform::NotFetched is run again once its file is here, so it must change nothing before that.
  bool run(std::function<void()> job, std::function<void()> done) override;

  void post(std::function<void()> task) { tasks_.push_back(std::move(task)); }
  /// If the file could not be had, the jobs that wait for it fail.
  void fetched(const std::string& file, bool succeeded);
  /// Does one piece of what is due. Returns how long it is until the next, or `never`.
  Millis work();

 private:
  class Timer;
  struct Job {
    std::function<void()> work;
    std::function<void()> done;
  };

  void attempt(const Job& job);
  /// The one that rings first, or null.
  Timer* next_timer() const;

  std::function<void(const std::string&)> fetch_;
  std::vector<Timer*> timers_;
  std::deque<std::function<void()>> tasks_;
  std::map<std::string, std::vector<Job>> waiting_for_file_;
};

}  // namespace railhead
