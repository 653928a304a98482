#include "table/draft.hpp"

#include "table/limits.hpp"
#include "table/secrets.hpp"

namespace railhead {
namespace {

/// Every change to a room stores its history and sends it to everyone.
bool is_too_long(const std::vector<PastGame>& history) {
  std::size_t players = 0;
  for (const PastGame& game : history) players += game.players.size();
  return history.size() > limits::games_kept || players > limits::past_players_kept;
}

}  // namespace

Draft::Draft(const TableState& before, Services& services, Millis clock_left, Millis waited)
    : before_(before),
      services_(services),
      clock_left_(clock_left),
      waited_(waited),
      entry_{.at = services.loop.date()} {}

Room& Draft::edit_room() {
  if (!entry_.room) entry_.room = before_.room;
  return *entry_.room;
}

std::vector<Content>& Draft::edit_content() {
  if (!entry_.checkpoint) return_to_lobby();
  return entry_.checkpoint->content;
}

void Draft::say(MemberId member, std::string text) {
  if (!entry_.chat) entry_.chat.emplace();
  entry_.chat->push_back({entry_.at, member, room().member(member)->name, std::move(text)});
}

void Draft::announce(Notice notice, MemberId member) {
  say(member, "");
  entry_.chat->back().notice = notice;
}

Step Draft::open_step() {
  if (!match_) match_ = before_.match->clone();
  return {services_.chance, room().attendance(), clock_left_, {}, waited_};
}

void Draft::close_step(Step& step) {
  for (RecordedEvent& event : step.events) {
    if (!event.secret) public_events_.push_back(event.json);
    if (!entry_.events) entry_.events.emplace();
    entry_.events->push_back(std::move(event.json));
  }
  if (const auto ending = match_->ending()) finish_game(*ending);
}

MaybeRefusal Draft::act(Seat seat, Prompt prompt, const json::value& action) {
  if (room().stage == Stage::over) return refuse("game_over");
  if (room().paused) return refuse("paused");
  if (prompt != match()->prompt()) return refuse("stale");
  if (!room().with_bots && room().member_at(seat)->played_by()) edit_room().with_bots = true;
  Step step = open_step();
  if (auto refusal = match_->act(step, seat, action)) return refusal;
  close_step(step);
  return allowed;
}

void Draft::time_out() {
  Step step = open_step();
  match_->time_out(step);
  close_step(step);
}

void Draft::change_player(Seat seat) {
  Step step = open_step();
  match_->change_player(step, seat);
  close_step(step);
}

void Draft::return_to_lobby() {
  Checkpoint checkpoint{before_.memories, before_.chat, before_.actions.keys(), before_.content};
  if (before_.match) {
    RawJson memory = kept_for(checkpoint.memories, before_.room.game);
    before_.match->remember(memory);
    keep_for(checkpoint.memories, before_.room.game, std::move(memory));
  }
  entry_.checkpoint = std::move(checkpoint);

  Room& lobby = edit_room();
  lobby.stage = Stage::lobby;
  lobby.paused.reset();
  for (Member& member : lobby.members) {
    member.seat.reset();
    member.stand_in.reset();
    member.favourite.reset();
  }
}

void Draft::note_visit() {
  Room& visited = edit_room();
  visited.visited_at = entry_.at;
  if (!visited.invitation) visited.invitation = random_invitation(services_.chance);
}

void Draft::delete_table() {
  entry_.room = Room{.game = room().game, .deleted = true};
  entry_.checkpoint = Checkpoint{};
}

void Draft::start_game() {
  return_to_lobby();
  Room& seated = edit_room();
  seated.stage = Stage::playing;
  int seats = 0;
  for (Member& member : seated.members) {
    if (member.playing) member.seat = static_cast<Seat>(seats++);
  }
  seated.with_bots = false;

  Checkpoint& checkpoint = *entry_.checkpoint;
  auto [definition, match] = game().create(choices(), kept_for(checkpoint.memories, seated.game));
  checkpoint.definition = std::move(definition);
  match_ = std::move(match);
  Step step = open_step();
  match_->begin(step);
  close_step(step);
}

void Draft::finish_game(const Ending& ending) {
  Room& over = edit_room();
  over.stage = Stage::over;
  PastGame past{random_key(services_.chance), over.game, entry_.at, over.with_bots, ending.winners, {}, ending.summary};
  std::vector<Player> players;
  for (const Seat seat : SeatSet::all(match_->seats())) {
    const Member& member = *over.member_at(seat);
    past.players.push_back({member.id, member.name, member.bot});
    players.push_back({member.name, member.bot});
  }

  finished_ = {past.replay, over.game, std::move(players)};
  over.history.push_back(std::move(past));
  if (!is_too_long(over.history)) return;
  older_game_ = {over.history.front().replay, wire::to_json(over.history.front())};
  over.older_games = over.older_games.value_or(0) + 1;
  over.history.erase(over.history.begin());
}

Commit Draft::seal(const std::string& table, const std::string& action) {
  if (room().stage == Stage::lobby && before_.journal_bytes > limits::lobby_bytes && !entry_.checkpoint)
    return_to_lobby();
  if (const auto countdown = match() != nullptr ? match()->countdown() : std::nullopt) {
    const bool same_question = !entry_.checkpoint && match()->prompt() == before_.match->prompt();
    entry_.clock_left = same_question ? clock_left_ : countdown->left;
  }
  std::string body = wire::to_json(entry_);
  bytes_ = body.size();
  Commit commit{table, {before_.next_position, action, std::move(body)}, entry_.checkpoint.has_value()};
  commit.delete_game = delete_game_;
  commit.delete_all_games = room().deleted;
  commit.older_game = older_game_;
  commit.unused = room().members_ever == 0;
  return commit;
}

News Draft::adopt(TableState& state, const std::string& action) && {
  News news{entry_.room.has_value(), entry_.checkpoint.has_value(), entry_.chat.value_or(std::vector<ChatLine>{}),
            std::move(public_events_)};
  if (finished_) ++services_.counters.games_finished;
  if (match_ || entry_.checkpoint) state.match = std::move(match_);
  state.absorb(std::move(entry_), action, bytes_);
  return news;
}

}  // namespace railhead
