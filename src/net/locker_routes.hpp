#pragma once

#include "api/request.hpp"
#include "table/directory.hpp"

namespace railhead {

/// A locker holds one text for whoever has its key: a person's record and creations, packed by their client. The
/// server never looks inside, and stores only the key's digest. Each route may throw BadInput before it has responded.
class LockerRoutes {
 public:
  explicit LockerRoutes(Directory& directory) : directory_(directory), services_(directory.services()) {}

  void fetch(const Request& request, const Respond& respond);
  /// Stores the body only if the locker is still at the version that the sender names, or is new and they name none.
  void save(const Request& request, const Respond& respond);

 private:
  /// Takes the locker, if there is one, and a `Respond` that holds the turn.
  using Opened = std::function<void(std::optional<Creation>, const Respond&)>;

  /// Reads the locker of the request's key. A key that has none counts against the sender as a guess.
  void open(const Request& request, const Respond& respond, Opened opened);
  MaybeRefusal make_room(const std::string& address, std::size_t old_bytes, std::size_t new_bytes);
  void write(Creation locker, const std::string& old_version, const Respond& respond);

  Directory& directory_;
  Services& services_;
  FairQueue turns_;  ///< One at a time, so that guesses sent together are each counted before the next is tried.
};

}  // namespace railhead
