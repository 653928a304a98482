#include "table/audience.hpp"

#include <algorithm>

#include "core/few.hpp"

namespace railhead {
namespace {

using message::Holding;

std::vector<Holding> holdings_of(const std::vector<std::string>& tokens, const Room& room) {
  std::vector<Holding> holdings;
  for (const Member& member : room.members) {
    const auto token = std::ranges::find(tokens, member.token);
    if (!member.bot && token != tokens.end())
      holdings.push_back({member.id, static_cast<std::size_t>(token - tokens.begin())});
  }
  return holdings;
}

message::SeatViews seat_views(const std::vector<Holding>& holdings, const TableState& state,
                              const Attendance& attendance) {
  message::SeatViews views;
  for (const Holding& held : holdings) {
    if (const auto seat = state.room.member(held.member)->seat)
      views[std::to_string(index(*seat))] = state.match->seat_view(*seat, attendance);
  }
  return views;
}

}  // namespace

/// The parts of a message that are the same for everyone, written once.
struct Audience::Shared {
  Shared(const Scene& scene, const News& news)
      : attendance(scene.state.room.attendance()),
        clock(wire::to_json(scene.clock, 0)),
        events(wire::to_json(news.events)),
        clock_runs(scene.clock && scene.clock->running) {
    const Match* match = scene.state.match.get();
    if (news.room_changed) table = wire::to_json(table_view(scene.code, scene.state, scene.games), 2000);
    if (news.new_game) setup = match != nullptr ? match->setup() : RawJson{};
    if (match == nullptr) return;
    view = match->view(attendance);
    prompt = match->prompt();
    view_hash = std::hash<std::string>{}(view.text);
  }

  /// Changes whenever anything that a screen draws of the game does, but not as time passes.
  std::size_t hash_with(const std::string& seats) const {
    return view_hash + std::hash<std::string>{}(seats) + 2 * std::size_t{prompt} + (clock_runs ? 1 : 0);
  }

  Attendance attendance;
  std::string clock;
  std::string events;
  bool clock_runs;
  std::optional<std::string> table;
  std::optional<RawJson> setup;
  RawJson view;
  Prompt prompt = 0;
  std::size_t view_hash = 0;
};

bool Audience::holds(const Member& member) const {
  return !member.bot && std::ranges::any_of(viewers_, [&](const Viewer& one) {
    if (one.tokens_changed) return contains(one.tokens, member.token);
    return std::ranges::find(one.holdings, member.id, &Holding::member) != one.holdings.end();
  });
}

bool Audience::includes(const Client* client) const {
  return std::ranges::find(viewers_, client, &Viewer::client) != viewers_.end();
}

std::map<MemberId, MemberId> Audience::shared_devices() const {
  std::map<MemberId, MemberId> devices;
  for (const Viewer& viewer : viewers_) {
    if (viewer.holdings.size() < 2) continue;
    for (const Holding& held : viewer.holdings) devices[held.member] = viewer.holdings.front().member;
  }
  return devices;
}

const std::vector<std::string>& Audience::tokens_of(const Client* client) const {
  static const std::vector<std::string> none;
  const auto viewer = std::ranges::find(viewers_, client, &Viewer::client);
  return viewer == viewers_.end() ? none : viewer->tokens;
}

std::vector<MemberId> Audience::members_of(const Client* client) const {
  std::vector<MemberId> members;
  const auto viewer = std::ranges::find(viewers_, client, &Viewer::client);
  if (viewer == viewers_.end()) return members;
  members.reserve(viewer->holdings.size());
  for (const Holding& held : viewer->holdings) members.push_back(held.member);
  return members;
}

void Audience::admit(Client& client, const std::vector<std::string>& tokens, const Scene& scene) {
  viewers_.push_back({&client});
  for (const std::string& token : tokens) grant(&client, token, scene.state.room);
  publish(scene, {});
}

void Audience::grant(const Client* client, const std::string& token, const Room& room) {
  const auto taker = std::ranges::find(viewers_, client, &Viewer::client);
  if (taker == viewers_.end()) return;
  const Member* member = room.member_with(token);
  for (Viewer& other : viewers_) {
    if (other.client != client) take_token(other, token, member);
  }
  taker->tokens.push_back(token);
  taker->tokens_changed = true;
}

void Audience::release(const Member& member) {
  if (member.bot) return;
  for (Viewer& viewer : viewers_) take_token(viewer, member.token, &member);
}

void Audience::take_token(Viewer& viewer, const std::string& token, const Member* member) {
  if (!contains(viewer.tokens, token)) return;
  std::ranges::replace(viewer.tokens, token, std::string{});
  viewer.tokens_changed = true;
  if (member != nullptr)
    viewer.client->send(wire::to_message(message::Released{member->id, message::Release::replaced}));
}

void Audience::drop(const Client* client) {
  std::erase_if(viewers_, [&](const Viewer& viewer) { return viewer.client == client; });
}

void Audience::publish(const Scene& scene, const News& news) {
  if (news.room_changed) turn_away_the_removed(scene.state.room);
  const std::optional<Paused> pause = pause_of(scene.state);
  Shared shared(scene, news);
  if (pause != pause_sent_ && !shared.table)
    shared.table = wire::to_json(table_view(scene.code, scene.state, scene.games));
  pause_sent_ = pause;

  for (Viewer& viewer : viewers_) {
    if (viewer.views_sent) {
      send_update(viewer, scene, shared, news);
    } else {
      send_sync(viewer, scene);
    }
  }
}

void Audience::turn_away_the_removed(const Room& room) {
  const auto unwelcome = [&](const Viewer& viewer) { return is_unwelcome(room, viewer.tokens); };
  for (Viewer& viewer : viewers_) {
    if (!unwelcome(viewer)) continue;
    update_holdings(viewer, room);
    viewer.client->send(error_message(refuse("removed")));
    viewer.client->close();
  }
  std::erase_if(viewers_, unwelcome);
}

bool Audience::update_holdings(Viewer& viewer, const Room& room) {
  const std::vector<Holding> now = holdings_of(viewer.tokens, room);
  for (const Holding& held : viewer.holdings) {
    const std::string& token = viewer.tokens[held.token];
    const bool kept = std::ranges::find(now, held.member, &Holding::member) != now.end();
    if (kept || token.empty()) continue;
    viewer.client->send(
        wire::to_message(message::Released{held.member, message::Release::revoked, room.why_revoked(token)}));
  }
  const bool changed = now != viewer.holdings;
  viewer.holdings = now;
  viewer.tokens_changed = false;
  return changed;
}

void Audience::resync(const Scene& scene) {
  turn_away_the_removed(scene.state.room);
  pause_sent_ = pause_of(scene.state);
  for (Viewer& viewer : viewers_) send_sync(viewer, scene);
}

void Audience::dismiss_all(const Refusal& why) {
  for (const Viewer& viewer : std::exchange(viewers_, {})) {
    viewer.client->send(error_message(why));
    viewer.client->close();
  }
}

void Audience::show_reactions_on(const Client* client) {
  const auto viewer = std::ranges::find(viewers_, client, &Viewer::client);
  if (viewer != viewers_.end()) viewer->shows_reactions = true;
}

bool Audience::anyone_shows_reactions() const { return std::ranges::any_of(viewers_, &Viewer::shows_reactions); }

void Audience::show(const message::Reacted& reaction) {
  const std::string text = wire::to_message(reaction);
  for (const Viewer& viewer : viewers_) {
    if (viewer.shows_reactions) viewer.client->send(text);
  }
}

void Audience::send_sync(Viewer& viewer, const Scene& scene) {
  const Room& room = scene.state.room;
  update_holdings(viewer, room);
  const Shared shared(scene, {.room_changed = true, .new_game = true});
  message::Sync sync{.table = {*shared.table},
                     .setup = {shared.setup->text},
                     .chat = scene.state.chat,
                     .you = viewer.holdings,
                     .view = {shared.view.text},
                     .prompt = shared.prompt,
                     .clock = scene.clock,
                     .seats = seat_views(viewer.holdings, scene.state, shared.attendance)};
  for (std::size_t at = 0; at < viewer.tokens.size(); ++at) {
    const std::string& token = viewer.tokens[at];
    if (!token.empty() && room.member_with(token) == nullptr) sync.refused.push_back({at, room.why_revoked(token)});
  }
  viewer.views_sent = shared.hash_with(wire::to_json(sync.seats));
  viewer.client->send_with_common(wire::to_message(sync, shared.setup->text.size() + 8000), shared.setup->text);
}

void Audience::send_update(Viewer& viewer, const Scene& scene, const Shared& shared, const News& news) {
  const bool may_have_changed = viewer.tokens_changed || shared.table;
  const bool holdings_changed = may_have_changed && update_holdings(viewer, scene.state.room);
  const std::string seats = wire::to_json(seat_views(viewer.holdings, scene.state, shared.attendance));
  const std::size_t hash = shared.hash_with(seats);
  const bool game_changed = viewer.views_sent != hash || shared.table || !news.events.empty();
  viewer.views_sent = hash;
  if (!game_changed && !holdings_changed && news.chat.empty()) return;

  message::Update update;
  if (shared.table) update.table.emplace().text = *shared.table;
  if (shared.setup) update.setup.emplace().text = shared.setup->text;
  if (!news.chat.empty()) update.chat = news.chat;
  if (holdings_changed) update.you = viewer.holdings;
  if (game_changed) {
    update.view.emplace().text = shared.view.text;
    update.prompt = shared.prompt;
    update.clock.emplace().text = shared.clock;
    update.events.emplace().text = shared.events;
    update.seats.emplace().text = seats;
  }
  const std::string_view setup = shared.setup ? std::string_view(shared.setup->text) : std::string_view();
  const std::size_t size = setup.size() + shared.view.text.size() + shared.events.size() + seats.size() + 200;
  viewer.client->send_with_common(wire::to_message(update, size), setup);
}

bool is_unwelcome(const Room& room, std::span<const std::string> tokens) {
  const auto is_members = [&](const std::string& token) { return room.member_with(token) != nullptr; };
  return room.has_removed_any(tokens) && std::ranges::none_of(tokens, is_members);
}

}  // namespace railhead
