#include "pocket/pocket.hpp"

#include "table/secrets.hpp"

namespace railhead {
namespace {

/// Every window is at the same one, as far as the limits go.
constexpr const char* own_address = "pocket";

}  // namespace

class Pocket::Connection final : public Client {
 public:
  Connection(Pocket& pocket, int number)
      : pocket_(pocket), number_(number), session_(std::make_shared<Session>(pocket.directory_, *this, own_address)) {}

  void send(std::string_view message) override {
    if (!closing_) pocket_.host_.send(number_, message);
  }

  void close() override {
    if (std::exchange(closing_, true)) return;
    pocket_.loop_.post([&pocket = pocket_, number = number_] {
      pocket.close(number);
      pocket.host_.closed(number);
    });
  }

  void receive(std::string_view message) {
    if (!closing_) session_->receive(message);
  }

  void end() {
    closing_ = true;
    session_->end();
  }

 private:
  Pocket& pocket_;
  int number_;
  bool closing_ = false;
  std::shared_ptr<Session> session_;
};

Pocket::Pocket(PocketHost& host, const Games& games, const Resources& resources, Chance chance)
    : host_(host),
      loop_([&host](const std::string& file) { host.fetch(file); }),
      journal_(host, loop_),
      uploads_(games, journal_, loop_),
      services_{games, loop_, journal_, loop_, loop_, uploads_, chance, {digest(random_key(chance))}},
      api_(directory_, uploads_, {directory_, uploads_, loop_, resources}, [] { return std::string(); }) {}

void Pocket::open(int connection) {
  close(connection);
  connections_[connection] = std::make_shared<Connection>(*this, connection);
}

void Pocket::receive(int connection, std::string_view message) {
  if (const auto found = connections_.find(connection); found != connections_.end()) found->second->receive(message);
}

void Pocket::close(int connection) {
  if (const auto closed = connections_.extract(connection)) closed.mapped()->end();
}

void Pocket::request(const Request& request, const Respond& respond) {
  if (request.body.size() > limits::upload_bytes)
    return respond(failure(refuse("too_large").with("limit", static_cast<int>(limits::upload_bytes))));
  try {
    if (!api_.handle(request.path(), request, respond)) respond(failure(refuse("not_found")));
  } catch (const BadInput& error) {
    respond(failure(bad_message(error.what())));
  }
}

}  // namespace railhead
