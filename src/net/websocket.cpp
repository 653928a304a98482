#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "net/buffered_socket.hpp"
#include "table/session.hpp"

namespace railhead {
namespace {

namespace websocket = beast::websocket;

/// A silent connection is pinged after half of this, and closed after all of it.
constexpr std::chrono::seconds silence_allowed{20};

/// A smaller message is sent as it is, so that a move costs no deflating.
constexpr std::size_t worth_deflating = 8 << 10;
/// A browser hears nothing of a message until it is whole. By these pieces it can tell a slow link from a dead one.
constexpr std::size_t piece_bytes = 2 << 10;

constexpr char whole_text_message = '\x81';
constexpr char whole_binary_message = '\x82';

/// Beast would make a system call for each message, so only this much of the framing is ours (RFC 6455, section 5.2).
std::string frame_header(char kind, std::size_t length) {
  constexpr char two_bytes_follow = 126;
  constexpr char eight_bytes_follow = 127;
  if (length < two_bytes_follow) return {kind, static_cast<char>(length)};

  const bool fits_two = length <= std::numeric_limits<std::uint16_t>::max();
  std::string header{kind, fits_two ? two_bytes_follow : eight_bytes_follow};
  for (int shift = fits_two ? 8 : 56; shift >= 0; shift -= 8) header += static_cast<char>(length >> shift);
  return header;
}

/// Frames for the bytes, a binary message for each piece. A piece's first byte is 1 if more follow, and otherwise 0.
std::string in_pieces(std::string_view bytes) {
  std::string frames;
  while (!bytes.empty()) {
    const std::string_view piece = bytes.substr(0, piece_bytes);
    bytes.remove_prefix(piece.size());
    frames += frame_header(whole_binary_message, 1 + piece.size());
    frames += bytes.empty() ? '\0' : '\1';
    frames += piece;
  }
  return frames;
}

class WebSocket final : public Client, public std::enable_shared_from_this<WebSocket> {
 public:
  WebSocket(Socket socket, std::string address, std::unique_ptr<Connections::Ticket> ticket, Backend& backend)
      : stream_(
            std::make_shared<Outbox::Line>(std::move(socket), backend.outbox, backend.connections.backlog, address)),
        ticket_(std::move(ticket)),
        backend_(backend),
        session_(std::make_shared<Session>(backend.directory, *this, std::move(address))) {}

  void accept(const HttpRequest& upgrade) {
    stream_.set_option(websocket::stream_base::timeout{silence_allowed, silence_allowed, true});
    stream_.read_message_max(limits::message_bytes);

    stream_.async_accept(upgrade, [self = shared_from_this()](beast::error_code error) {
      if (error) return;
      self->backend_.connections.websockets.insert(self.get());
      self->read();
    });
  }

  void send(std::string_view message) override { send_with_common(message, {}); }

  void send_with_common(std::string_view message, std::string_view common) override {
    if (closing_ || !stream_.is_open()) return;
    if (deflates_ && message.size() >= worth_deflating) {
      stream_.next_layer().append(in_pieces(backend_.connections.deflater.deflated(message, common)));
      return;
    }
    stream_.next_layer().append(frame_header(whole_text_message, message.size()));
    stream_.next_layer().append(message);
  }

  void deflate_large_messages() override { deflates_ = true; }

  void close() override {
    if (std::exchange(closing_, true)) return;
    stream_.async_close(websocket::close_code::normal, [self = shared_from_this()](beast::error_code) {});
  }

 private:
  // Beast's own way of reading a whole message would hold a buffer of 1.5 KiB for every idle socket.
  void read() {
    stream_.async_read_some(asio::buffer(piece_),
                            [self = shared_from_this()](beast::error_code error, std::size_t size) {
                              error ? self->end() : self->received({self->piece_.data(), size});
                            });
  }

  void received(std::string_view piece) {
    if (!stream_.is_message_done() || !begun_.empty()) piece = begun_.append(piece);
    if (stream_.is_message_done()) {
      if (!closing_) session_->receive(piece);
      std::string().swap(begun_);
    }
    read();
  }

  void end() {
    closing_ = true;
    beast::close_socket(beast::get_lowest_layer(stream_));
    backend_.connections.websockets.erase(this);
    std::exchange(session_, nullptr)->end();
  }

  websocket::stream<BufferedSocket, false> stream_;
  std::unique_ptr<Connections::Ticket> ticket_;
  Backend& backend_;
  std::array<char, 160> piece_{};  ///< Enough for a move.
  std::string begun_;

  bool closing_ = false;
  bool deflates_ = false;
  std::shared_ptr<Session> session_;
};

}  // namespace

void serve_websocket(Socket socket, const HttpRequest& upgrade, std::string address,
                     std::unique_ptr<Connections::Ticket> ticket, Backend& backend) {
  std::make_shared<WebSocket>(std::move(socket), std::move(address), std::move(ticket), backend)->accept(upgrade);
}

}  // namespace railhead
