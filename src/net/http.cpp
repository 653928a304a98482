#include <boost/beast/core/basic_stream.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/write.hpp>

#include "net/connection.hpp"

namespace railhead {
namespace {

namespace http = beast::http;

constexpr std::chrono::seconds request_time{30};
constexpr std::chrono::seconds response_time{120};

constexpr const char* content_policy =
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors "
    "'none'";

/// One request at a time, until the connection closes or becomes a WebSocket.
class HttpConnection : public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(Socket socket, std::unique_ptr<Connections::Ticket> ticket, Backend& backend)
      : stream_(std::move(socket)), ticket_(std::move(ticket)), backend_(backend) {}

  void read() {
    parser_.emplace().body_limit(limits::upload_bytes);
    stream_.expires_after(request_time);
    http::async_read(stream_, buffer_, *parser_,
                     [self = shared_from_this()](beast::error_code error, std::size_t) { self->received(error); });
  }

 private:
  void received(beast::error_code error) {
    keep_alive_ = !error && parser_->keep_alive();
    if (error == http::error::body_limit)
      return write(failure(refuse("too_large").with("limit", static_cast<int>(limits::upload_bytes))));
    if (error == http::error::end_of_stream || error == beast::error::timeout) return;
    if (error) return write(failure(refuse("bad_message").with("detail", error.message())));

    HttpRequest message = parser_->release();
    head_only_ = message.method() == http::verb::head;
    const Request request = request_of(message);
    if (!beast::iequals(message[http::field::upgrade], "websocket")) {
      return backend_.routes.handle(
          request, [self = shared_from_this()](Response response) { self->write(std::move(response)); });
    }
    if (auto refusal = backend_.routes.check_upgrade(request)) return write(std::move(*refusal));
    serve_websocket(stream_.release_socket(), message, request.address, std::move(ticket_), backend_);
  }

  Request request_of(HttpRequest& message) const {
    // The last address is the one that our own proxy added; the others are the sender's word.
    const std::string_view forwarded = ticket_->peer() == backend_.trusted_proxy ? message["X-Forwarded-For"] : "";
    return {.method = message.method_string(),
            .target = message.target(),
            .address =
                forwarded.empty() ? ticket_->peer() : std::string(forwarded.substr(forwarded.find_last_of(", ") + 1)),
            .host = message[http::field::host],
            .origin = message[http::field::origin],
            .authorization = message[http::field::authorization],
            .accepts_gzip = message[http::field::accept_encoding].find("gzip") != std::string_view::npos,
            .body = std::move(message.body())};
  }

  void write(Response response) {
    response_ = {static_cast<http::status>(response.status), 11, std::move(response.body)};
    response_.set(http::field::content_type, response.type);
    response_.set(http::field::cache_control, "no-store");
    response_.set("Content-Security-Policy", content_policy);
    response_.set("X-Content-Type-Options", "nosniff");
    response_.set("Referrer-Policy", "same-origin");
    for (const auto& [name, value] : response.headers) response_.set(name, value);
    response_.keep_alive(keep_alive_);
    response_.prepare_payload();
    if (head_only_) response_.body().clear();

    stream_.expires_after(response_time);
    http::async_write(stream_, response_, [self = shared_from_this()](beast::error_code error, std::size_t) {
      self->response_ = {};
      if (error) return;
      if (self->keep_alive_) return self->read();
      if (!self->stream_.socket().shutdown(Socket::shutdown_send, error)) self->linger();
    });
  }

  /// Closing with unread bytes would reset the connection, and the sender of too much would never see why.
  void linger() {
    buffer_.clear();
    stream_.async_read_some(buffer_.prepare(16 << 10),
                            [self = shared_from_this()](beast::error_code error, std::size_t) {
                              if (!error) self->linger();
                            });
  }

  beast::basic_stream<asio::ip::tcp, asio::io_context::executor_type> stream_;
  std::unique_ptr<Connections::Ticket> ticket_;
  Backend& backend_;
  beast::flat_buffer buffer_;
  std::optional<http::request_parser<http::string_body>> parser_;
  http::response<http::string_body> response_;
  bool keep_alive_ = false;
  bool head_only_ = false;
};

}  // namespace

void serve_http(Socket socket, std::unique_ptr<Connections::Ticket> ticket, Backend& backend) {
  std::make_shared<HttpConnection>(std::move(socket), std::move(ticket), backend)->read();
}

}  // namespace railhead
