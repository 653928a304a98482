#include "api/api.hpp"

#include <fmt/format.h>

#include "api/bodies.hpp"
#include "api/deflate.hpp"
#include "table/secrets.hpp"

namespace railhead {
namespace {

constexpr std::string_view replays = "/api/replays/";
constexpr std::string_view creations = "/api/creations/";
constexpr std::string_view solo_games = "/api/solo/";
constexpr std::string_view kits = "/api/print/";

Uploads::Encode encoding_for(const Request& request) { return request.accepts_gzip ? &gzipped : nullptr; }

Answer<std::string> as_json_response(const Respond& respond, bool is_gzipped = false) {
  return [respond, is_gzipped](std::variant<std::string, Refusal> result) {
    if (const auto* refusal = std::get_if<Refusal>(&result)) return respond(failure(*refusal));
    Response response{.body = std::move(std::get<std::string>(result))};
    if (is_gzipped) response.headers.emplace_back("Content-Encoding", "gzip");
    respond(std::move(response));
  };
}

/// For a replay that was made with `encoding_for` the request.
Answer<std::string> as_replay_response(const Request& request, const Respond& respond) {
  return as_json_response(respond, request.accepts_gzip);
}

}  // namespace

bool Api::handle(std::string_view path, const Request& request, const Respond& respond) {
  if (request.method == "GET" || request.method == "HEAD") return get(path, request, respond);
  if (request.method == "POST") return post(path, request, respond);
  if (!path.starts_with(creations) || path == creations) return false;
  if (request.method == "PUT") {
    workshop_.save(path.substr(creations.size()), request, respond);
  } else if (request.method == "DELETE") {
    workshop_.remove(path.substr(creations.size()), request, respond);
  } else {
    return false;
  }
  return true;
}

bool Api::get(std::string_view path, const Request& request, const Respond& respond) {
  if (path == "/api/info") {
    respond(info());
  } else if (path == "/api/workshop/queue") {
    respond(workshop_.place_in_queue(request));
  } else if (path.starts_with(replays)) {
    send_saved_game(path.substr(replays.size()), request, respond);
  } else if (path.starts_with(creations)) {
    workshop_.fetch(path.substr(creations.size()), request, respond);
  } else if (path.starts_with(kits)) {
    workshop_.print(path.substr(kits.size()), request, respond);
  } else {
    return false;
  }
  return true;
}

bool Api::post(std::string_view path, const Request& request, const Respond& respond) {
  if (path == "/api/tables") {
    create_table(request, respond);
  } else if (path == "/api/workshop/check") {
    workshop_.check(request, respond);
  } else if (path == "/api/workshop/simulate") {
    workshop_.simulate(request, respond);
  } else if (path == "/api/creations") {
    workshop_.save("", request, respond);
  } else if (path == "/api/history") {
    send_history(request, respond);
  } else if (path == "/api/replays/known") {
    send_known_replays(request, respond);
  } else if (path == "/api/replays") {
    replay_upload(request, respond);
  } else if (path.starts_with(solo_games)) {
    play_alone(path.substr(solo_games.size()), request, respond);
  } else {
    return false;
  }
  return true;
}

Response Api::info() const {
  body::ServerInfo info{protocol_version, RAILHEAD_VERSION, url_()};
  for (const auto& game : directory_.services().games) info.games.push_back(game->info());
  return json_response(info);
}

void Api::replay_upload(const Request& request, const Respond& respond) {
  if (!directory_.quotas().take(request.address, limits::replays)) return respond(failure(refuse("too_fast")));
  uploads_.replay(request.body, request.address, as_replay_response(request, respond), encoding_for(request));
}

void Api::create_table(const Request& request, const Respond& respond) {
  if (request.body.size() > limits::message_bytes) {
    return respond(failure(refuse("too_large").with("limit", static_cast<int>(limits::message_bytes))));
  }
  const auto asked = wire::read<body::NewTable>(wire::parse(request.body));
  const auto create = [this, game = asked.game, address = request.address,
                       respond](const std::vector<Content>& content) {
    const auto answer = [respond](const std::variant<NewTable, Refusal>& made) {
      if (const auto* refusal = std::get_if<Refusal>(&made)) return respond(failure(*refusal));
      respond(json_response(body::MadeTable{std::get<NewTable>(made).code, std::get<NewTable>(made).invitation}));
    };
    directory_.create(game, address, answer, content);
  };
  workshop_.with_content(asked.content.value_or(std::vector<std::string>{}), request.address, respond, create);
}

void Api::send_saved_game(std::string_view rest, const Request& request, const Respond& respond) {
  if (!directory_.quotas().take(request.address, limits::replays)) return respond(failure(refuse("too_fast")));
  const bool as_file = rest.ends_with("/file");
  const std::string id(as_file ? rest.substr(0, rest.rfind('/')) : rest);
  if (!as_file)
    return uploads_.stored_game(id, true, request.address, as_replay_response(request, respond), encoding_for(request));
  uploads_.stored_game(id, false, request.address, [id, respond](std::variant<std::string, Refusal> saved) {
    if (const auto* refusal = std::get_if<Refusal>(&saved)) return respond(failure(*refusal));
    respond(
        download(std::move(std::get<std::string>(saved)), "application/json", fmt::format("railhead-{:.8}.json", id)));
  });
}

void Api::play_alone(std::string_view game, const Request& request, const Respond& respond) {
  if (request.body.size() > limits::message_bytes) throw BadInput("the request is too long");
  if (!directory_.quotas().take(request.address, limits::checks)) return respond(failure(refuse("too_fast")));
  uploads_.play_alone(std::string(game), request.body, request.address, as_json_response(respond));
}

void Api::send_history(const Request& request, const Respond& respond) {
  if (request.body.size() > limits::message_bytes) throw BadInput("the request is too long");
  const auto asked = wire::read<body::HistoryRequest>(wire::parse(request.body));
  std::vector<std::string> tokens = asked.tokens;
  for (std::string& token : tokens) token = digest(token);
  directory_.find({.code = asked.table, .address = request.address, .tokens = tokens, .members_only = true},
                  [=](const auto& found) {
                    if (const auto* refusal = std::get_if<Refusal>(&found)) return respond(failure(*refusal));
                    const Room& room = std::get<std::shared_ptr<Table>>(found)->room();
                    std::vector<MemberId> members;
                    for (const Member& member : room.members) {
                      if (contains(tokens, member.token)) members.push_back(member.id);
                    }
                    for (const RevokedToken& old : room.revoked) {
                      if (old.why == Revocation::left && contains(tokens, old.token)) members.push_back(old.member);
                    }
                    if (!members.empty()) return respond(json_response(body::History{members, room.history}));
                    respond(failure(refuse("no_such_table")));
                  });
}

void Api::send_known_replays(const Request& request, const Respond& respond) {
  if (!directory_.quotas().take(request.address, limits::replays)) return respond(failure(refuse("too_fast")));
  auto asked = wire::read<body::ReplayIds>(wire::parse(request.body)).replays;
  if (asked.size() > limits::replays_asked_about) throw BadInput("replays: the list is too long");
  directory_.services().journal.ask(
      [ids = std::move(asked)](Store& store) mutable {
        std::erase_if(ids, [&](const std::string& id) { return !store.has_saved_game(id); });
        return std::move(ids);
      },
      [respond](std::optional<std::vector<std::string>> known) {
        respond(known ? json_response(body::ReplayIds{*known}) : failure(refuse("storage_failed")));
      });
}

}  // namespace railhead
