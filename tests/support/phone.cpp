#include "support/phone.hpp"

#include <fmt/format.h>

#include "table/secrets.hpp"

namespace railhead::test {

Phone::Phone(World& world, std::string table, std::string name)
    : token(digest(name)), world_(world), table_(std::move(table)), name_(std::move(name)) {}

void Phone::connect(FakeServer& server) {
  hang_up();
  server_ = &server;
  session_ = std::make_shared<Session>(server.directory(), *this, name_);
  write(wire::object("type", "hello", "protocol", protocol_version, "table", table_, "tokens", std::vector{token},
                     "reactions", shows_reactions));
}

void Phone::hang_up() {
  if (session_) session_->end();
  forget_server();
}

void Phone::forget_server() {
  session_.reset();
  server_ = nullptr;
}

std::string Phone::command(std::string_view type, std::string_view fields) {
  return fmt::format(R"({{"type":"{}","id":"{}","by":{}{}{}}})", type, ++commands_, member_, fields.empty() ? "" : ",",
                     fields);
}

std::string Phone::action(std::string_view json) {
  return command("act",
                 fmt::format(R"("seat":{},"prompt":{},"action":{})", seat().value_or(0), text_at("/prompt"), json));
}

std::string Phone::ask(const std::string& command) {
  const auto id = wire::read_member<std::string>(wire::parse(command), "id");
  replies.erase(id);
  write(command);
  for (int waited = 0; !replies.contains(id) && waited < 1000; ++waited) world_.run_for(Millis{1});
  return replies.contains(id) ? replies.find(id)->second : "no reply";
}

std::string Phone::join(FakeServer& server, std::string_view fields) {
  connect(server);
  return tell("join", fmt::format(R"("name":{},"token":"{}"{}{})", wire::to_json(name_), token,
                                  fields.empty() ? "" : ",", fields));
}

json::value Phone::at(std::string_view pointer) const {
  json::error_code error;
  const json::value* found = state_.find_pointer(pointer, error);
  return found == nullptr ? json::value{} : *found;
}

std::string Phone::text_at(std::string_view pointer) const {
  const json::value value = at(pointer);
  return value.is_string() ? std::string(value.get_string()) : wire::serialize(value);
}

json::value Phone::own(std::string_view pointer) const {
  return at(fmt::format("/seats/{}{}", seat().value_or(-1), pointer));
}

std::optional<int> Phone::seat() const {
  const json::value* seats = state_.get_object().if_contains("seats");
  if (seats == nullptr || seats->get_object().empty()) return std::nullopt;
  return std::stoi(std::string(seats->get_object().begin()->key()));
}

void Phone::send(std::string_view message) {
  const json::value parsed = wire::parse(received.emplace_back(message));
  const json::object& fields = parsed.get_object();
  if (fields.at("type") == "reply") {
    const bool ok = fields.at("ok").get_bool();
    replies.emplace(fields.at("id").get_string().c_str(),
                    ok ? "ok" : fields.at("error").at("code").get_string().c_str());
  } else {
    for (const auto& field : fields) state_.get_object()[field.key()] = field.value();
    if (const json::value own_id = at("/you/0/member"); own_id.is_int64())
      member_ = static_cast<int>(own_id.get_int64());
  }
  if (on_message) on_message(fields);
}

}  // namespace railhead::test
