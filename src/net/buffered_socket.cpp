#include "net/buffered_socket.hpp"

namespace railhead {
namespace {

/// More than this leaves at once, so that a burst of new games does not sit in memory.
constexpr std::size_t worth_a_call = 16 << 10;

/// Idle sockets hold no buffer, and busy ones pass a few round rather than allocating.
class SpareBuffers {
 public:
  std::string take() {
    std::string buffer;
    if (spare_.empty()) {
      buffer.reserve(usual_size);
    } else {
      buffer.swap(spare_.back());
      spare_.pop_back();
    }
    return buffer;
  }

  void keep(std::string buffer) {
    buffer.clear();
    if (buffer.capacity() == usual_size && spare_.size() < most) spare_.push_back(std::move(buffer));
  }

 private:
  static constexpr std::size_t usual_size = 1500;
  static constexpr std::size_t most = 100;
  std::vector<std::string> spare_;
};

thread_local SpareBuffers spare_buffers;

}  // namespace

BufferedSocket::Line::Line(Socket open) : socket(std::move(open)) {
  beast::error_code ignored;
  ignored = socket.non_blocking(true, ignored);
}

void BufferedSocket::Line::append(std::string_view bytes) {
  if (!socket.is_open()) return;
  if (unsent.size() + bytes.size() > limits::unsent_bytes) return beast::close_socket(socket);
  if (unsent.empty()) unsent = spare_buffers.take();
  unsent += bytes;
  if (unsent.size() > worth_a_call) return flush();
  if (std::exchange(flush_due, true)) return;
  asio::post(socket.get_executor(), [self = shared_from_this()] {
    self->flush_due = false;
    self->flush();
  });
}

void BufferedSocket::Line::flush() {
  if (blocked || unsent.empty()) return;
  beast::error_code error;
  const std::size_t sent = socket.write_some(asio::buffer(unsent), error);
  if (sent == unsent.size()) return spare_buffers.keep(std::exchange(unsent, {}));
  if (error && error != asio::error::would_block) return beast::close_socket(socket);

  unsent.erase(0, sent);
  blocked = true;
  socket.async_wait(Socket::wait_write, [line = weak_from_this()](beast::error_code) {
    const auto self = line.lock();
    if (!self) return;
    self->blocked = false;
    self->flush();
  });
}

}  // namespace railhead
