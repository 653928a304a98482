#pragma once

#include "api/request.hpp"
#include "net/reach.hpp"
#include "table/services.hpp"

namespace railhead {

/// The routes behind the host's page. Each may throw BadInput before it has responded.
class HostRoutes {
 public:
  HostRoutes(Services& services, Reach& reach) : services_(services), reach_(reach) {}

  /// The address that `pick_address` last stored, or nothing.
  static std::string stored_address(Store& store);

  /// Counts the sender among the devices that have got through.
  void note_visit(const Request& request);
  /// For the holder of the recovery key, and without the machine's addresses for a browser on the machine itself.
  Response status(const Request& request) const;
  void pick_address(const Request& request, const Respond& respond);

 private:
  Services& services_;
  Reach& reach_;
};

}  // namespace railhead
