#pragma once

#include "api/api.hpp"
#include "pocket/shelf_journal.hpp"
#include "table/session.hpp"

namespace railhead {

/// What the pocket edition needs of the page that runs it.
class PocketHost : public Shelf {
 public:
  virtual void send(int connection, std::string_view message) = 0;
  virtual void closed(int connection) = 0;
  /// To be answered by PocketLoop::fetched.
  virtual void fetch(const std::string& file) = 0;
};

/// The server's tables and routes on one thread, with no sockets. Each method may leave work for `loop()`.
class Pocket {
 public:
  Pocket(PocketHost& host, const Games& games, const Resources& resources, Chance chance);

  PocketLoop& loop() { return loop_; }

  // The host numbers its connections.
  void open(int connection);
  void receive(int connection, std::string_view message);
  void close(int connection);

  /// Calls `respond` once, now or later.
  void request(const Request& request, const Respond& respond);

 private:
  class Connection;

  PocketHost& host_;
  PocketLoop loop_;
  ShelfJournal journal_;
  Uploads uploads_;
  Services services_;
  Directory directory_{services_};
  Api api_;
  std::map<int, std::shared_ptr<Connection>> connections_;
};

}  // namespace railhead
