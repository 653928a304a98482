#include "net/asio_loop.hpp"

#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>

namespace railhead {
namespace {

class AsioAlarm final : public Alarm {
 public:
  AsioAlarm(asio::io_context& context, std::function<void()> ring) : timer_(context), ring_(std::move(ring)) {}

  void set(Millis at) override {
    if (std::exchange(at_, at) == at) return;
    timer_.cancel();
    if (at == never) return;
    timer_.expires_at(std::chrono::steady_clock::time_point(at));
    timer_.async_wait([this, alive = std::weak_ptr(alive_)](boost::system::error_code cancelled) {
      if (cancelled || alive.expired()) return;
      at_ = never;
      ring_();
    });
  }

 private:
  asio::steady_timer timer_;
  std::function<void()> ring_;
  Millis at_ = never;
  std::shared_ptr<bool> alive_ = std::make_shared<bool>();  // A wait that has already ended cannot be cancelled.
};

}  // namespace

std::unique_ptr<Alarm> AsioLoop::alarm(std::function<void()> ring) {
  return std::make_unique<AsioAlarm>(context_, std::move(ring));
}

void AsioLoop::post(std::function<void()> work) { asio::post(context_, std::move(work)); }

}  // namespace railhead
