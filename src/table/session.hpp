#pragma once

#include <memory>
#include <string>
#include <vector>

#include "table/directory.hpp"

namespace railhead {

/// One connection's side of the protocol: it reads messages and takes them to the table that `hello` named.
class Session : public std::enable_shared_from_this<Session> {
 public:
  /// The client must outlive the session.
  Session(Directory& directory, Client& client, std::string address);

  void receive(std::string_view text);
  /// The connection has closed. Drop the session afterwards.
  void end();

 private:
  void greet(const json::value& hello);
  void arrive(std::variant<std::shared_ptr<Table>, Refusal> found, const std::vector<std::string>& tokens);
  void submit(std::string id, const json::value& message);
  void load_and_deliver(std::string id, command::UseContent command);
  void deliver(std::string id, command::Command command);
  void turn_away(const Refusal& why);

  Directory& directory_;
  Client& client_;
  std::string address_;
  Allowance messages_;
  bool greeted_ = false;
  std::shared_ptr<Table> table_;
  /// Commands that came while the table was being read.
  std::vector<std::pair<std::string, command::Command>> early_;
};

}  // namespace railhead
