// What the server, its HTTP connections and its WebSockets share.
#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/http/fields.hpp>
#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>
#include <memory>
#include <unordered_map>
#include <unordered_set>

#include "api/deflate.hpp"
#include "net/budget.hpp"
#include "net/peers.hpp"
#include "net/routes.hpp"

namespace railhead {

namespace asio = boost::asio;
namespace beast = boost::beast;

using Socket = asio::basic_stream_socket<asio::ip::tcp, asio::io_context::executor_type>;
using HttpRequest = beast::http::request<beast::http::string_body>;

/// The open connections, for the limits and for shutting down.
class Connections {
 public:
  /// Counts one connection for as long as it lives.
  class Ticket {
   public:
    Ticket(Connections& all, std::string peer) : all_(all), peer_(std::move(peer)) {
      ++all_.total_;
      ++all_.by_peer_[peer_];
    }
    Ticket(const Ticket&) = delete;
    Ticket& operator=(const Ticket&) = delete;
    ~Ticket() {
      --all_.total_;
      if (--all_.by_peer_[peer_] == 0) all_.by_peer_.erase(peer_);
    }

   private:
    Connections& all_;
    std::string peer_;
  };

  int total() const { return total_; }
  int from(const std::string& peer) const { return by_peer_.contains(peer) ? by_peer_.at(peer) : 0; }

  std::unordered_set<Client*> websockets;
  Budget incoming{limits::incoming};
  Budget outgoing{limits::outgoing};
  Budget backlog{limits::backlog};
  Deflater deflater;

 private:
  int total_ = 0;
  std::unordered_map<std::string, int> by_peer_;
};

class Outbox;

struct Backend {
  Routes& routes;
  Directory& directory;
  Connections& connections;
  Outbox& outbox;
  TrustedProxy trusted_proxy;
};

void serve_http(Socket socket, const IpAddress& peer, std::unique_ptr<Connections::Ticket> ticket, Backend& backend);
void serve_websocket(Socket socket, const HttpRequest& upgrade, std::string address,
                     std::unique_ptr<Connections::Ticket> ticket, Backend& backend);

}  // namespace railhead
