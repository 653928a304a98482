#include "net/routes.hpp"

#include <fmt/format.h>

#include "game/saved_game.hpp"
#include "table/secrets.hpp"

namespace railhead {
namespace {

constexpr std::string_view replays = "/api/replays/";
constexpr std::string_view plain_text = "text/plain; charset=utf-8";
constexpr int tables_listed = 20;

Response redirect(std::string location) { return {302, plain_text, "", {{"Location", std::move(location)}}}; }

unsigned status_of(const Refusal& refusal) {
  return refusal.code == "no_such_game" ? 400 : refusal.code == "too_fast" ? 429 : 503;
}

std::string recent_tables(Store& store, const Games& games) {
  wire::Writer out;
  out.open_object().key("tables").open_array();
  for (const std::string& code : store.recent_tables(tables_listed)) {
    try {
      const TableState state = TableState::restore(games, store.journal(code));
      out.open_object()
          .field("code", code)
          .field("game", state.room.game)
          .field("updated_at", state.updated_at)
          .key("names")
          .open_array();
      for (const Member& member : state.room.members) out.string(member.name);
      out.close_array().close_object();
    } catch (const BadInput&) {
      continue;  // No one can host a damaged table.
    }
  }
  return out.close_array().close_object().take();
}

}  // namespace

Response failure(unsigned status, const Refusal& refusal) {
  return {.status = status, .body = wire::Writer().open_object().field("error", refusal).close_object().take()};
}

// A proxy may pass the prefix on or strip it.
std::string_view Routes::path_of(const Request& request) const {
  std::string_view path = std::string_view(request.target).substr(0, request.target.find('?'));
  if (site_.public_url) {
    const std::string& prefix = site_.public_url->prefix;
    if (path == prefix || path.starts_with(prefix + '/')) path.remove_prefix(prefix.size());
  }
  return path;
}

std::optional<Response> Routes::check_upgrade(const Request& request) const {
  if (path_of(request) != "/ws") return failure(404, refuse("not_found"));
  if (!is_own_origin(request.origin, request.host, site_.public_url)) return failure(403, refuse("bad_origin"));
  return std::nullopt;
}

void Routes::handle(const Request& request, const Respond& respond) {
  try {
    if (request.method == "GET" || request.method == "HEAD") return get(path_of(request), request, respond);
    if (request.method == "POST") return post(path_of(request), request, respond);
    respond(failure(405, refuse("not_found")));
  } catch (const BadInput& error) {
    respond(failure(400, refuse("bad_message").with("detail", error.what())));
  }
}

void Routes::get(std::string_view path, const Request& request, const Respond& respond) {
  const std::string prefix = site_.public_url ? site_.public_url->prefix : "";
  if (path.empty()) return respond(redirect(prefix + '/'));
  if (path == "/healthz") return respond({200, plain_text, "ok\n"});
  if (path == "/metrics") return respond(metrics());
  if (path == "/api/info") return respond(info());
  if (path == "/api/owner/tables") return list_tables(request, respond);
  if (path.starts_with(replays)) return send_saved_game(path.substr(replays.size()), request, respond);
  const std::string_view name = path.substr(1);
  if (!name.empty() && name.find_first_not_of("0123456789") == std::string_view::npos)
    return respond(redirect(fmt::format("{}/#/t/{}", prefix, name)));
  respond(asset(name.empty() ? "index.html" : name, request));
}

void Routes::post(std::string_view path, const Request& request, const Respond& respond) {
  if (!is_own_origin(request.origin, request.host, site_.public_url))
    return respond(failure(403, refuse("bad_origin")));
  if (path == "/api/replays") {
    if (!directory_.may_fetch_replay(request.address)) return respond(failure(429, refuse("too_fast")));
    return send_replay(request.body, respond);
  }
  if (path != "/api/tables") return respond(failure(404, refuse("not_found")));
  if (request.body.size() > limits::message_bytes)
    return respond(failure(413, refuse("too_large").with("limit", static_cast<int>(limits::message_bytes))));
  directory_.create(
      wire::read_member<std::string>(wire::parse(request.body), "game"), request.address, [respond](const auto& made) {
        if (const auto* refusal = std::get_if<Refusal>(&made)) return respond(failure(status_of(*refusal), *refusal));
        respond(
            {.body = wire::Writer().open_object().field("code", std::get<std::string>(made)).close_object().take()});
      });
}

void Routes::send_saved_game(std::string_view rest, const Request& request, const Respond& respond) {
  if (!directory_.may_fetch_replay(request.address)) return respond(failure(429, refuse("too_fast")));
  const bool download = rest.ends_with("/file");
  const std::string id(download ? rest.substr(0, rest.rfind('/')) : rest);
  auto saved = std::make_shared<std::optional<std::string>>();
  directory_.services().journal.consult(
      [saved, id](Store& store) { *saved = store.saved_game(id); },
      [=, this](bool answered) {
        if (!answered) return respond(failure(503, refuse("storage_failed")));
        if (!*saved) return respond(failure(404, refuse("no_such_replay")));
        if (!download) return send_replay(std::move(**saved), respond);
        respond(
            {.body = std::move(**saved),
             .headers = {{"Content-Disposition", fmt::format("attachment; filename=\"railhead-{:.8}.json\"", id)}}});
      });
}

void Routes::send_replay(std::string saved, const Respond& respond) {
  Services& services = directory_.services();
  auto response = std::make_shared<Response>(failure(503, refuse("server_busy")));
  const auto replay = [response, &games = services.games, text = std::move(saved)] {
    try {
      *response = {.body = replay_frames(games, text)};
    } catch (const BadInput& error) {
      *response = failure(400, refuse("bad_saved_game").with("detail", error.what()));
    }
  };
  if (!services.workers.run(replay, [response, respond] { respond(std::move(*response)); })) respond(*response);
}

void Routes::list_tables(const Request& request, const Respond& respond) {
  Services& services = directory_.services();
  if (!same_secret(request.authorization, "Bearer " + services.recovery_key))
    return respond(failure(403, refuse("wrong_key")));
  auto list = std::make_shared<std::string>();
  services.journal.consult([list, &games = services.games](Store& store) { *list = recent_tables(store, games); },
                           [list, respond](bool answered) {
                             respond(answered ? Response{.body = *list} : failure(503, refuse("storage_failed")));
                           });
}

Response Routes::info() const {
  wire::Writer out;
  out.open_object().field("protocol", protocol_version).key("version").string(RAILHEAD_VERSION);
  out.field("url", site_.url().text()).key("games").open_array();
  for (const auto& game : directory_.services().games) wire::write(out, game->info());
  return {.body = out.close_array().close_object().take()};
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
  if (!file) return failure(404, refuse("not_found"));
  Response response{200, file->type, std::move(file->bytes), {{"Vary", "Accept-Encoding"}}};
  // Files under assets/ have a hash of their content in their names.
  response.headers.emplace_back("Cache-Control",
                                path.starts_with("assets/") ? "public, max-age=31536000, immutable" : "no-cache");
  if (file->gzipped) response.headers.emplace_back("Content-Encoding", "gzip");
  return response;
}

}  // namespace railhead
