#pragma once

#include "support/world.hpp"
#include "table/session.hpp"

namespace railhead::test {

/// A client of the protocol, which keeps all that it is told.
class Phone final : public Client {
 public:
  Phone(World& world, std::string table, std::string name);
  ~Phone() override { hang_up(); }

  void connect(FakeServer& server);
  void hang_up();
  /// The server has crashed, so there is no one to hang up on.
  void forget_server();
  bool connected_to(const FakeServer* server) const { return server_ == server; }

  /// Sends text and does not wait.
  void write(std::string_view text) { session_->receive(text); }
  /// A command of this phone's member, with a fresh id. `fields` are JSON members.
  std::string command(std::string_view type, std::string_view fields = "");
  std::string action(std::string_view json);

  // These wait for the reply, and return its refusal's code, or "ok".
  std::string ask(const std::string& command);
  std::string join(FakeServer& server, std::string_view fields = "");
  std::string tell(std::string_view type, std::string_view fields = "") { return ask(command(type, fields)); }
  std::string act(std::string_view json) { return ask(action(json)); }

  /// By JSON pointer into the latest of each field, as in /table/host; null if there is no such thing.
  json::value at(std::string_view pointer) const;
  std::string text_at(std::string_view pointer) const;
  /// The same, inside this phone's private view.
  json::value own(std::string_view pointer) const;
  int member() const { return member_; }
  std::optional<int> seat() const;

  std::string token;
  bool shows_reactions = false;
  std::vector<std::string> received;
  std::multimap<std::string, std::string> replies;  ///< By id.
  std::function<void(const json::object&)> on_message;

 private:
  void send(std::string_view message) override;
  void close() override {}

  World& world_;
  std::string table_;
  std::string name_;
  FakeServer* server_ = nullptr;
  std::shared_ptr<Session> session_;
  json::value state_ = json::object{};
  int member_ = 0;
  int commands_ = 0;
};

}  // namespace railhead::test
