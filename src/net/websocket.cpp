#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <list>

#include "net/connection.hpp"
#include "table/session.hpp"

namespace railhead {
namespace {

namespace websocket = beast::websocket;

/// A silent connection is pinged after half of this, and closed after all of it.
constexpr std::chrono::seconds silence_allowed{20};

class WebSocket final : public Client, public std::enable_shared_from_this<WebSocket> {
 public:
  WebSocket(Socket socket, std::string address, std::unique_ptr<Connections::Ticket> ticket, Backend& backend)
      : stream_(std::move(socket)),
        ticket_(std::move(ticket)),
        backend_(backend),
        session_(std::make_shared<Session>(backend.directory, *this, std::move(address))) {}

  void accept(const HttpRequest& upgrade) {
    stream_.set_option(websocket::stream_base::timeout{silence_allowed, silence_allowed, true});
    stream_.read_message_max(limits::message_bytes);
    stream_.auto_fragment(false);
    stream_.async_accept(upgrade, [self = shared_from_this()](beast::error_code error) {
      if (error) return;
      self->backend_.connections.websockets.insert(self.get());
      self->read();
    });
  }

  // A client too slow for its queue is dropped; it reconnects and is sent the present state.
  void send(std::string message) override {
    if (closing_) return;
    unsent_bytes_ += message.size();
    if (unsent_bytes_ > limits::unsent_bytes) return drop();
    unsent_.push_back(std::move(message));
    if (unsent_.size() == 1) write();
  }

  void close() override {
    if (!std::exchange(closing_, true) && unsent_.empty()) say_goodbye();
  }

 private:
  void read() {
    stream_.async_read(buffer_,
                       [self = shared_from_this()](beast::error_code error, std::size_t) { self->received(error); });
  }

  void received(beast::error_code error) {
    if (error) {
      drop();
      backend_.connections.websockets.erase(this);
      return std::exchange(session_, nullptr)->end();
    }
    if (!closing_) session_->receive({static_cast<const char*>(buffer_.data().data()), buffer_.size()});
    buffer_.clear();
    read();
  }

  void write() {
    stream_.async_write(asio::buffer(unsent_.front()),
                        [self = shared_from_this()](beast::error_code error, std::size_t) { self->written(error); });
  }

  void written(beast::error_code error) {
    if (error) return drop();
    unsent_bytes_ -= unsent_.front().size();
    unsent_.pop_front();
    if (!unsent_.empty()) return write();
    if (closing_) say_goodbye();
  }

  void say_goodbye() {
    stream_.async_close(websocket::close_code::normal, [self = shared_from_this()](beast::error_code) {});
  }

  void drop() {
    closing_ = true;
    beast::close_socket(stream_.next_layer());
  }

  websocket::stream<Socket, false> stream_;
  std::unique_ptr<Connections::Ticket> ticket_;
  Backend& backend_;
  beast::flat_buffer buffer_;
  std::list<std::string> unsent_;
  std::size_t unsent_bytes_ = 0;
  bool closing_ = false;
  std::shared_ptr<Session> session_;
};

}  // namespace

void serve_websocket(Socket socket, const HttpRequest& upgrade, std::string address,
                     std::unique_ptr<Connections::Ticket> ticket, Backend& backend) {
  std::make_shared<WebSocket>(std::move(socket), std::move(address), std::move(ticket), backend)->accept(upgrade);
}

}  // namespace railhead
