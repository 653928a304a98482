#include "net/outbox.hpp"

#include <boost/beast/core/stream_traits.hpp>

namespace railhead {
namespace {

/// More than this leaves at once, so that a new game's picture does not sit in memory once for every screen.
constexpr std::size_t worth_a_call = 16 << 10;
constexpr std::size_t usual_buffer_size = 1500;
constexpr std::size_t most_spare_buffers = 16;

}  // namespace

Outbox::Line::Line(Socket socket, Outbox& outbox) : socket_(std::move(socket)), outbox_(outbox) {
  beast::error_code ignored;
  ignored = socket_.non_blocking(true, ignored);
}

void Outbox::Line::append(std::string_view bytes) {
  if (!socket_.is_open()) return;
  if (unsent_.size() + bytes.size() > limits::unsent_bytes) return beast::close_socket(socket_);
  if (unsent_.empty()) {
    unsent_ = outbox_.take_buffer();
    outbox_.due_.push_back(shared_from_this());
  }
  unsent_ += bytes;
  if (unsent_.size() > worth_a_call) flush();
}

void Outbox::Line::flush() {
  if (blocked_ || unsent_.empty()) return;
  beast::error_code error;
  const std::size_t sent = socket_.write_some(asio::buffer(unsent_), error);
  if (sent == unsent_.size()) return outbox_.keep_buffer(std::exchange(unsent_, {}));
  if (error && error != asio::error::would_block) return beast::close_socket(socket_);

  unsent_.erase(0, sent);
  blocked_ = true;
  socket_.async_wait(Socket::wait_write, [line = weak_from_this()](beast::error_code) {
    const auto self = line.lock();
    if (!self) return;
    self->blocked_ = false;
    self->flush();
  });
}

void Outbox::flush() {
  for (const auto& line : due_) line->flush();
  due_.clear();
}

std::string Outbox::take_buffer() {
  std::string buffer;
  if (spare_buffers_.empty()) {
    buffer.reserve(usual_buffer_size);
  } else {
    buffer.swap(spare_buffers_.back());
    spare_buffers_.pop_back();
  }
  return buffer;
}

void Outbox::keep_buffer(std::string buffer) {
  if (buffer.capacity() != usual_buffer_size || spare_buffers_.size() == most_spare_buffers) return;
  buffer.clear();
  spare_buffers_.push_back(std::move(buffer));
}

}  // namespace railhead
