#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "net/address.hpp"
#include "net/assets.hpp"
#include "table/directory.hpp"

namespace railhead {

struct Request {
  std::string method;
  std::string target;
  std::string address;  ///< The sender's.
  std::string host;
  std::string origin;
  std::string authorization;
  bool accepts_gzip = false;
  std::string body;
};

struct Response {
  unsigned status = 200;
  std::string_view type = "application/json";
  std::string body;
  std::vector<std::pair<std::string_view, std::string>> headers;
};

Response failure(unsigned status, const Refusal& refusal);

/// The HTTP side of docs/protocol.md, apart from any socket.
class Routes {
 public:
  using Respond = std::function<void(Response)>;

  struct Site {
    std::optional<PublicUrl> public_url;
    std::function<PublicUrl()> url;  ///< Asked each time, since a laptop's address changes.
    std::function<int()> connections;
  };

  Routes(Directory& directory, Assets assets, Site site)
      : directory_(directory), assets_(std::move(assets)), site_(std::move(site)) {}

  /// Calls `respond` once, now or later.
  void handle(const Request& request, const Respond& respond);
  /// Why this request may not become a WebSocket.
  std::optional<Response> check_upgrade(const Request& request) const;

 private:
  std::string_view path_of(const Request& request) const;
  void get(std::string_view path, const Request& request, const Respond& respond);
  void post(std::string_view path, const Request& request, const Respond& respond);
  void send_saved_game(std::string_view rest, const Request& request, const Respond& respond);
  void send_replay(std::string saved, const Respond& respond);
  void list_tables(const Request& request, const Respond& respond);
  Response info() const;
  Response metrics() const;
  Response asset(std::string_view path, const Request& request) const;

  Directory& directory_;
  Assets assets_;
  Site site_;
};

}  // namespace railhead
