#pragma once

#include <boost/asio/io_context.hpp>

#include "table/services.hpp"

namespace railhead {

namespace asio = boost::asio;

class AsioLoop final : public RealTimeLoop {
 public:
  std::unique_ptr<Alarm> alarm(std::function<void()> ring) override;

  /// May be called on any thread.
  void post(std::function<void()> work);
  asio::io_context& context() { return context_; }

 private:
  asio::io_context context_{1};
};

}  // namespace railhead
