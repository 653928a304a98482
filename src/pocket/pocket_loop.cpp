#include "pocket/pocket_loop.hpp"

#include <algorithm>

#include "platform/system.hpp"

namespace railhead {

class PocketLoop::Timer final : public Alarm {
 public:
  Timer(PocketLoop& loop, std::function<void()> ring) : loop_(loop), ring_(std::move(ring)) {
    loop_.timers_.push_back(this);
  }
  Timer(const Timer&) = delete;
  Timer& operator=(const Timer&) = delete;
  ~Timer() override { std::erase(loop_.timers_, this); }

  void set(Millis at) override { at_ = at; }
  Millis at() const { return at_; }

  void ring() {
    at_ = never;
    const std::function<void()> call = ring_;  // It may destroy this timer.
    call();
  }

 private:
  PocketLoop& loop_;
  std::function<void()> ring_;
  Millis at_ = never;
};

std::unique_ptr<Alarm> PocketLoop::alarm(std::function<void()> ring) {
  return std::make_unique<Timer>(*this, std::move(ring));
}

bool PocketLoop::run(std::function<void()> job, std::function<void()> done) {
  post([this, whole = Job{std::move(job), std::move(done)}] { attempt(whole); });
  return true;
}

void PocketLoop::attempt(const Job& job) {
  try {
    job.work();
  } catch (const platform::NotFetched& missing) {
    std::vector<Job>& waiting = waiting_for_file_[missing.name];
    waiting.push_back(job);
    if (waiting.size() == 1) fetch_(missing.name);
    return;
  } catch (const std::exception& error) {
    log_error(std::string("A background job failed: ") + error.what());
  }
  job.done();
}

void PocketLoop::fetched(const std::string& file, bool succeeded) {
  for (Job& job : waiting_for_file_[file]) {
    if (succeeded) {
      run(std::move(job.work), std::move(job.done));
    } else {
      post(std::move(job.done));
    }
  }
  waiting_for_file_.erase(file);
}

PocketLoop::Timer* PocketLoop::next_timer() const {
  const auto first = std::ranges::min_element(timers_, {}, &Timer::at);
  return first == timers_.end() || (*first)->at() == never ? nullptr : *first;
}

Millis PocketLoop::work() {
  if (!tasks_.empty()) {
    const std::function<void()> task = std::move(tasks_.front());
    tasks_.pop_front();
    task();
  } else if (Timer* timer = next_timer(); timer != nullptr && timer->at() <= now()) {
    timer->ring();
  }

  if (!tasks_.empty()) return Millis{0};
  const Timer* next = next_timer();
  return next == nullptr ? never : std::max(Millis{0}, next->at() - now());
}

}  // namespace railhead
