#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "api/api.hpp"
#include "net/address.hpp"
#include "net/assets.hpp"
#include "net/host_routes.hpp"
#include "net/locker_routes.hpp"

namespace railhead {

/// The HTTP side of docs/protocol.md, apart from any socket: the Api, and all that only a server has.
class Routes {
 public:
  struct Site {
    std::optional<PublicUrl> public_url;
    Reach& reach;
    std::function<int()> connections;
    std::function<bool()> store_is_healthy;
  };

  Routes(Directory& directory, Uploads& uploads, WorkshopRoutes workshop, Assets assets, Site site)
      : directory_(directory),
        api_(directory, uploads, std::move(workshop), [this] { return site_.reach.url().text(); }),
        assets_(std::move(assets)),
        site_(std::move(site)) {}

  /// Calls `respond` once, now or later.
  void handle(const Request& request, const Respond& respond);
  /// Why this request may not become a WebSocket.
  std::optional<Response> check_upgrade(const Request& request) const;

 private:
  std::string_view path_of(const Request& request) const;
  void get(std::string_view path, const Request& request, const Respond& respond);
  void list_tables(const Request& request, const Respond& respond);
  Response metrics() const;
  Response asset(std::string_view path, const Request& request) const;

  Directory& directory_;
  Api api_;
  Assets assets_;
  Site site_;
  HostRoutes host_{directory_.services(), site_.reach};
  LockerRoutes lockers_{directory_};
};

}  // namespace railhead
