#pragma once

#include <map>

#include "table/audience.hpp"

namespace railhead {

/// Brings the room's `connected` flags and its host into line with the connections. A return counts at once; an
/// absence only after a grace, so that a reload changes nothing.
class Presence {
 public:
  static constexpr Millis reload_grace{3'000};
  static constexpr Millis host_grace{15'000};

  /// Notes who has no connection, and says when `update` next has something to do.
  Millis due(const Room& room, const Audience& audience, Millis now);
  void update(Draft& draft, Millis now) const;

 private:
  Millis flag_due(const Member& member, Millis now) const;
  Millis host_due(const Room& room, Millis now) const;

  std::map<MemberId, Millis> away_since_;
};

}  // namespace railhead
