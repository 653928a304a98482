#pragma once

#include <list>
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
  void greet(const json::value& sent);
  void arrive(std::variant<std::shared_ptr<Table>, Refusal> found, const std::vector<std::string>& tokens);
  void submit(std::string id, const json::value& message, std::size_t bytes);
  MaybeRefusal react(const json::value& sent);
  void send_log(const std::string& id);
  void send_older_games(const std::string& id);
  void read_older_games(const Answer<std::vector<PastGame>>& answer);
  void deliver();
  /// Starts to load what the first command that waits needs from the store. False if it needs nothing more.
  bool begin_loading();
  /// Goes on with the commands that wait, without the first if loading for it was refused.
  void end_loading(const Refusal* refusal);
  /// Counts what the command will leave in the store against the address.
  MaybeRefusal charge_storage(const command::Command& command, std::size_t bytes);
  void turn_away(const Refusal& why);

  Directory& directory_;
  Client& client_;
  std::string address_;
  Allowance messages_;
  Allowance reactions_;
  bool greeted_ = false;
  bool shows_reactions_ = false;
  std::shared_ptr<Table> table_;

  struct Waiting {
    std::string id;
    command::Command command;
    std::size_t bytes = 0;
  };
  /// Commands keep their order while the table, or what one of them needs, is being read.
  std::list<Waiting> waiting_;
  bool loading_ = false;
};

}  // namespace railhead
