#include "net/routes.hpp"

#include <fmt/format.h>

#include <ranges>

#include "api/bodies.hpp"
#include "table/secrets.hpp"

namespace railhead {
namespace {

constexpr std::string_view plain_text = "text/plain; charset=utf-8";
constexpr int tables_listed = 20;

Response redirect(std::string location) { return {302, plain_text, "", {{"Location", std::move(location)}}}; }

/// Only the last room and the last date are read, since replaying twenty games would hold up the store.
body::OwnedTables recent_tables(Store& store) {
  body::OwnedTables list;
  for (const std::string& code : store.recent_tables(tables_listed)) {
    const std::vector<JournalRow> rows = store.journal(code, 0);
    try {
      std::optional<Millis> updated_at;
      for (const JournalRow& row : std::views::reverse(rows)) {
        const json::value entry = wire::parse(row.body);
        if (!updated_at) updated_at = wire::read_member<Millis>(entry, "at");
        const auto room = wire::read_member<std::optional<Room>>(entry, "room");
        if (!room) continue;
        body::OwnedTable table{code, room->game, *updated_at, {}, room->invitation};
        for (const Member& member : room->members) table.names.push_back(member.name);
        if (!room->deleted) list.tables.push_back(std::move(table));
        break;
      }
    } catch (const BadInput&) {
      continue;  // No one can host a damaged table.
    }
  }
  return list;
}

}  // namespace

// A proxy may pass the prefix on or strip it.
std::string_view Routes::path_of(const Request& request) const {
  std::string_view path = request.path();
  if (site_.public_url) {
    const std::string& prefix = site_.public_url->prefix;
    if (path == prefix || path.starts_with(prefix + '/')) path.remove_prefix(prefix.size());
  }
  return path;
}

std::optional<Response> Routes::check_upgrade(const Request& request) const {
  if (path_of(request) != "/ws") return failure(refuse("not_found"));
  if (!is_own_origin(request.origin, request.host, site_.public_url)) return failure(refuse("bad_origin"));
  return std::nullopt;
}

void Routes::handle(const Request& request, const Respond& respond) {
  try {
    const std::string_view path = path_of(request);
    if (request.method == "GET" || request.method == "HEAD") return get(path, request, respond);
    if (!is_own_origin(request.origin, request.host, site_.public_url)) return respond(failure(refuse("bad_origin")));
    if (request.method == "PUT" && path == "/api/host/address") return host_.pick_address(request, respond);
    if (request.method == "PUT" && path == "/api/locker") return lockers_.save(request, respond);
    if (api_.handle(path, request, respond)) return;
    if (request.method == "POST") return respond(failure(refuse("not_found")));
    Response refusal = failure(refuse("not_found"));
    refusal.status = 405;
    respond(std::move(refusal));
  } catch (const BadInput& error) {
    respond(failure(bad_message(error.what())));
  }
}

void Routes::get(std::string_view path, const Request& request, const Respond& respond) {
  const std::string prefix = site_.public_url ? site_.public_url->prefix : "";
  if (path.empty()) return respond(redirect(prefix + '/'));
  if (path == "/healthz" && !site_.store_is_healthy()) return respond({503, plain_text, "the store does not answer\n"});
  if (path == "/healthz" || path == "/livez") return respond({200, plain_text, "ok\n"});
  if (path == "/metrics") return respond(metrics());
  if (path == "/api/host") return respond(host_.status(request));
  if (path == "/api/locker") return lockers_.fetch(request, respond);
  if (path == "/api/owner/tables") return list_tables(request, respond);
  // Every page asks for this as it opens, and no health check does.
  if (path == "/api/info") host_.note_visit(request);
  if (api_.handle(path, request, respond)) return;

  const std::string_view name = path.substr(1);
  if (!name.empty() && name.find_first_not_of("0123456789") == std::string_view::npos)
    return respond(redirect(fmt::format("{}/#/t/{}", prefix, name)));
  respond(asset(name.empty() ? "index.html" : name, request));
}

void Routes::list_tables(const Request& request, const Respond& respond) {
  Services& services = directory_.services();
  if (!services.node.accepts_key(request.bearer())) return respond(failure(refuse("wrong_key")));
  services.journal.ask(recent_tables, [respond](const std::optional<body::OwnedTables>& list) {
    respond(list ? json_response(*list) : failure(refuse("storage_failed")));
  });
}

Response Routes::metrics() const {
  const Counters& counters = directory_.services().counters;
  std::string text;
  const auto add = [&](std::string_view name, std::string_view help, auto value) {
    text += fmt::format("# HELP railhead_{0} {1}\n# TYPE railhead_{0} {2}\nrailhead_{0} {3}\n", name, help,
                        name.ends_with("_total") ? "counter" : "gauge", value);
  };
  add("connections", "Open connections.", site_.connections());
  add("open_tables", "Tables in memory.", directory_.open_tables());
  add("commits_total", "Changes stored.", counters.commits);
  add("failed_commits_total", "Changes that the store did not take.", counters.failed_commits);
  add("refusals_total", "Commands that a table refused.", counters.refusals);
  add("games_finished_total", "Games played to the end.", counters.games_finished);
  return {200, "text/plain; version=0.0.4; charset=utf-8", text};
}

Response Routes::asset(std::string_view path, const Request& request) const {
  auto file = assets_.find(path, request.accepts_gzip);
  if (!file) return failure(refuse("not_found"));
  Response response{200, file->type, std::move(file->bytes), {{"Vary", "Accept-Encoding"}}};
  // Files under assets/ have a hash of their content in their names.
  response.headers.emplace_back("Cache-Control",
                                path.starts_with("assets/") ? "public, max-age=31536000, immutable" : "no-cache");
  response.lasting_body = file->gzipped;
  if (!file->gzipped.empty()) response.headers.emplace_back("Content-Encoding", "gzip");
  return response;
}

}  // namespace railhead
