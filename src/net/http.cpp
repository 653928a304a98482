#include <boost/beast/core/basic_stream.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/rfc7230.hpp>
#include <boost/beast/http/span_body.hpp>
#include <boost/beast/http/write.hpp>

#include "net/connection.hpp"

namespace railhead {
namespace {

namespace http = beast::http;

constexpr std::chrono::seconds request_time{30};
constexpr std::chrono::seconds response_time{120};
/// A body no larger than this is outside the budgets, so that making a table or being refused always gets through.
constexpr std::size_t small_body = 16 << 10;

/// The browsers of older TVs do not count a page's own WebSocket as 'self', so the policy names it too.
std::string content_policy(std::string_view host) {
  std::string policy =
      "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; "
      "frame-ancestors 'none'";
  const auto is_plain = [](unsigned char c) { return std::isalnum(c) != 0 || c == '.' || c == '-' || c == ':'; };
  if (host.empty() || !std::ranges::all_of(host, is_plain)) return policy;
  return policy.append("; connect-src 'self' ws://").append(host).append(" wss://").append(host);
}

/// By an Accept-Encoding header, in which a weight of 0 is a refusal.
bool accepts_gzip(std::string_view header) {
  bool by_wildcard = false;
  for (const auto& [coding, parameters] : http::ext_list(header)) {
    const auto is_zero_weight = [](const auto& parameter) {
      return beast::iequals(parameter.first, "q") && parameter.second.find_first_not_of("0.") == std::string_view::npos;
    };
    const bool wanted = std::none_of(parameters.begin(), parameters.end(), is_zero_weight);
    if (beast::iequals(coding, "gzip")) return wanted;
    if (coding == "*") by_wildcard = wanted;
  }
  return by_wildcard;
}

/// One request at a time, until the connection closes or becomes a WebSocket.
class HttpConnection : public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(Socket socket, IpAddress peer, std::unique_ptr<Connections::Ticket> ticket, Backend& backend)
      : stream_(std::move(socket)), peer_(std::move(peer)), ticket_(std::move(ticket)), backend_(backend) {}

  void read() {
    parser_.emplace().body_limit(limits::upload_bytes);
    keep_alive_ = false;
    head_only_ = false;
    stream_.expires_after(request_time);
    http::async_read_header(
        stream_, buffer_, *parser_,
        [self = shared_from_this()](beast::error_code error, std::size_t) { self->header_read(error); });
  }

 private:
  // A body is refused before any of it is read. One of unknown length may be as large as any.
  void header_read(beast::error_code error) {
    if (error) return reject(error);
    const HttpRequest& header = parser_->get();
    sender_ = backend_.trusted_proxy.sender_of(peer_, header["X-Forwarded-For"]);
    host_ = header[http::field::host];
    head_only_ = header.method() == http::verb::head;

    const std::size_t length = parser_->chunked() ? limits::upload_bytes : parser_->content_length().value_or(0);
    if (length > small_body && !share_.emplace(backend_.connections.incoming, sender_).resize(length))
      return write(failure(refuse("server_busy")));
    if (length == 0 || !beast::iequals(header[http::field::expect], "100-continue")) return read_body();

    static const http::response<http::empty_body> go_on(http::status::continue_, 11);
    http::async_write(stream_, go_on, [self = shared_from_this()](beast::error_code failed, std::size_t) {
      if (!failed) self->read_body();
    });
  }

  void read_body() {
    if (parser_->is_done()) return body_read({});
    http::async_read(stream_, buffer_, *parser_,
                     [self = shared_from_this()](beast::error_code error, std::size_t) { self->body_read(error); });
  }

  void body_read(beast::error_code error) {
    if (error) return reject(error);
    keep_alive_ = parser_->keep_alive();
    HttpRequest message = parser_->release();
    const Request request{.method = message.method_string(),
                          .target = message.target(),
                          .address = sender_,
                          .host = message[http::field::host],
                          .origin = message[http::field::origin],
                          .authorization = message[http::field::authorization],
                          .accepts_gzip = accepts_gzip(message[http::field::accept_encoding]),
                          .body = std::move(message.body())};
    if (!beast::iequals(message[http::field::upgrade], "websocket")) {
      return backend_.routes.handle(
          request, [self = shared_from_this()](Response response) { self->write(std::move(response)); });
    }
    if (auto refusal = backend_.routes.check_upgrade(request)) return write(std::move(*refusal));
    serve_websocket(stream_.release_socket(), message, request.address, std::move(ticket_), backend_);
  }

  void reject(beast::error_code error) {
    if (error == http::error::end_of_stream || error == beast::error::timeout) return;
    if (error == http::error::body_limit)
      return write(failure(refuse("too_large").with("limit", static_cast<int>(limits::upload_bytes))));
    write(failure(bad_message(error.message())));
  }

  void write(Response response) {
    parser_.reset();
    share_.emplace(backend_.connections.outgoing, sender_);
    if (response.body.size() > small_body && !share_->resize(response.body.size()))
      response = failure(refuse("server_busy"));
    body_ = std::move(response.body);
    const std::string_view bytes = response.lasting_body.empty() ? body_ : response.lasting_body;

    response_ = {static_cast<http::status>(response.status), 11};
    response_.set(http::field::content_type, response.type);
    response_.set(http::field::cache_control, "no-store");
    response_.set("Content-Security-Policy", content_policy(host_));
    response_.set("X-Content-Type-Options", "nosniff");
    response_.set("Referrer-Policy", "same-origin");
    for (const auto& [name, value] : response.headers) response_.set(name, value);
    response_.keep_alive(keep_alive_);
    response_.content_length(bytes.size());
    if (!head_only_) response_.body() = {bytes.data(), bytes.size()};

    stream_.expires_after(response_time);
    http::async_write(stream_, response_,
                      [self = shared_from_this()](beast::error_code error, std::size_t) { self->written(error); });
  }

  void written(beast::error_code error) {
    response_ = {};
    std::string().swap(body_);
    share_.reset();
    buffer_.shrink_to_fit();
    if (error) return;
    if (keep_alive_) return read();
    if (!stream_.socket().shutdown(Socket::shutdown_send, error)) linger();
  }

  /// Closing with unread bytes would reset the connection, and the sender of too much would never see why.
  void linger() {
    // No one reads these bytes, so all connections can share them.
    static std::array<char, 64 << 10> discarded;
    stream_.async_read_some(asio::buffer(discarded), [self = shared_from_this()](beast::error_code error, std::size_t) {
      if (!error) self->linger_after_a_pause();
    });
  }

  /// Reading at full speed would let refused uploads keep the network thread busy.
  void linger_after_a_pause() {
    const auto pause = std::make_shared<asio::steady_timer>(stream_.get_executor(), std::chrono::milliseconds{20});
    pause->async_wait([self = shared_from_this(), pause](beast::error_code) { self->linger(); });
  }

  beast::basic_stream<asio::ip::tcp, asio::io_context::executor_type> stream_;
  IpAddress peer_;
  std::unique_ptr<Connections::Ticket> ticket_;
  Backend& backend_;
  std::string sender_;
  std::string host_;
  std::optional<Budget::Share> share_;  ///< Of the request until it is answered, and then of the answer.
  beast::flat_buffer buffer_;
  std::optional<http::request_parser<http::string_body>> parser_;
  std::string body_;
  http::response<http::span_body<const char>> response_;
  bool keep_alive_ = false;
  bool head_only_ = false;
};

}  // namespace

void serve_http(Socket socket, const IpAddress& peer, std::unique_ptr<Connections::Ticket> ticket, Backend& backend) {
  std::make_shared<HttpConnection>(std::move(socket), peer, std::move(ticket), backend)->read();
}

}  // namespace railhead
