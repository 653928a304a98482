#include "table/table_state.hpp"

#include "table/limits.hpp"

namespace railhead {
namespace {

template <class T>
void keep_last(std::vector<T>& items, std::size_t count) {
  if (items.size() > count) items.erase(items.begin(), items.end() - static_cast<std::ptrdiff_t>(count));
}

void check_seats(const Room& room, const Match* match) {
  if ((match == nullptr) != (room.stage == Stage::lobby)) throw BadInput("the room and the game disagree");
  if (room.absent_host && room.member(*room.absent_host) == nullptr) throw BadInput("the absent host is no member");
  if (room.stage != Stage::playing) return;
  for (const Seat seat : SeatSet::all(match->seats())) {
    if (room.member_at(seat) == nullptr) throw BadInput("a seat has no one in it");
  }
}

/// Throws now what would otherwise be thrown when the table is first shown.
void check_choices(const Playable& game, const TableState& state) {
  const Choices choices = choices_of(game, state.room, state.content);
  game.preview(choices);
  check_start(game, choices);
}

}  // namespace

TableState TableState::restore(const Games& games, std::span<const JournalRow> rows) {
  TableState state;
  state.take_in(games, rows);
  return state;
}

News TableState::take_in(const Games& games, std::span<const JournalRow> rows) {
  News news;
  for (const JournalRow& row : rows) {
    auto entry = wire::read<Entry>(wire::parse(row.body));
    if (entry.checkpoint && &row == &rows.front()) next_position = row.position;
    if (row.position != next_position) throw BadInput("a row is missing");

    const std::string& id = entry.room ? entry.room->game : room.game;
    const Playable* game = find_game(games, id);
    if (game == nullptr) wire::fail_unknown("game", id);
    if (entry.checkpoint) {
      match = entry.checkpoint->definition ? game->open(entry.checkpoint->definition->parsed()) : nullptr;
      news.new_game = true;
    }

    for (const RawJson& event : entry.events.value_or(std::vector<RawJson>{})) {
      if (!match) throw BadInput("there are moves without a game");
      if (match->apply(event.parsed())) news.events.push_back(event);
    }
    news.room_changed = news.room_changed || entry.room;
    if (entry.chat) news.chat.insert(news.chat.end(), entry.chat->begin(), entry.chat->end());
    absorb(std::move(entry), row.action, row.body.size());
  }
  check_seats(room, match.get());
  if (news.room_changed) check_choices(*find_game(games, room.game), *this);
  return news;
}

void TableState::age_clock(Millis date) {
  if (clock_left && is_running(room, match.get())) *clock_left -= std::clamp(date - updated_at, Millis{}, *clock_left);
}

void TableState::absorb(Entry entry, const std::string& action, std::size_t bytes) {
  ++next_position;
  journal_bytes = entry.checkpoint ? 0 : journal_bytes + bytes;
  updated_at = entry.at;
  clock_left = entry.clock_left;
  if (entry.checkpoint) {
    memories = std::move(entry.checkpoint->memories);
    chat = std::move(entry.checkpoint->chat);
    actions = {};
    for (const std::string& key : entry.checkpoint->actions) actions.add(key);
    content = std::move(entry.checkpoint->content);
  }
  if (entry.room) room = std::move(*entry.room);

  if (entry.chat) chat.insert(chat.end(), entry.chat->begin(), entry.chat->end());
  keep_last(chat, limits::chat_lines_kept);
  if (!action.empty()) actions.add(action);
}

Choices choices_of(const Playable& game, const Room& room, std::span<const Content> content) {
  const auto bots = std::ranges::count_if(room.members, [](const Member& one) { return one.playing && one.bot; });
  Choices choices{with_defaults(game, kept_for(room.options, room.game)), room.seats_wanted(), content,
                  static_cast<int>(bots)};
  for (const Member& member : room.members) {
    if (member.playing) choices.players.push_back(static_cast<int>(member.id));
  }
  return choices;
}

bool is_waiting(const Room& room, const Match* match) {
  if (room.stage != Stage::playing) return false;
  return !room.anyone_here() || (match->countdown() && match->stalled(room.attendance()));
}

bool is_running(const Room& room, const Match* match) {
  return room.stage == Stage::playing && !room.paused && !is_waiting(room, match);
}

std::optional<Paused> pause_of(const TableState& state) {
  if (!state.room.paused && is_waiting(state.room, state.match.get())) return Paused::waiting;
  return state.room.paused;
}

}  // namespace railhead
