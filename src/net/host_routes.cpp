#include "net/host_routes.hpp"

#include "api/bodies.hpp"
#include "table/limits.hpp"

namespace railhead {
namespace {

/// The pick lies among the creations, under a code that no one can ask for, since `tidy_code` gives capitals.
constexpr const char* picked_address_code = "setting:address";

}  // namespace

std::string HostRoutes::stored_address(Store& store) {
  const auto stored = store.creation(picked_address_code);
  return stored ? stored->text : "";
}

void HostRoutes::note_visit(const Request& request) {
  reach_.note_visit(request.address, request.host, services_.loop.now());
}

Response HostRoutes::status(const Request& request) const {
  const bool has_key = services_.node.accepts_key(request.bearer());
  const bool is_local = request.bearer().empty() && reach_.is_own_machine(request.address, request.host);
  if (!has_key && !is_local) return failure(refuse("wrong_key"));

  body::HostStatus answer{reach_.url().text(), reach_.has_public_url(), reach_.visitors(services_.loop.now())};
  if (!has_key) return json_response(answer);
  for (const platform::Adapter& adapter : reach_.choices())
    answer.addresses.push_back({adapter.address, adapter.name, is_artificial(adapter)});
  return json_response(answer);
}

void HostRoutes::pick_address(const Request& request, const Respond& respond) {
  if (!services_.node.accepts_key(request.bearer())) return respond(failure(refuse("wrong_key")));
  if (request.body.size() > limits::message_bytes) throw BadInput("the request is too long");
  const std::string address = wire::read<body::AddressPick>(wire::parse(request.body)).address;
  if (!reach_.pick(address)) return respond(failure(refuse("no_such_address")));

  const Creation setting{picked_address_code, "", "setting", address};
  services_.journal.ask(
      [setting](Store& store) { return store.add_creation(setting) || store.replace_creation(setting); },
      [respond, answer = status(request)](std::optional<bool> stored) {
        respond(stored ? answer : failure(refuse("storage_failed")));
      });
}

}  // namespace railhead
