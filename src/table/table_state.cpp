#include "table/table_state.hpp"

#include "game/saved_game.hpp"
#include "table/limits.hpp"

namespace railhead {
namespace {

template <class T>
void keep_last(std::vector<T>& items, std::size_t count) {
  if (items.size() > count) items.erase(items.begin(), items.end() - static_cast<std::ptrdiff_t>(count));
}

void check_seats(const Room& room, const Match* match) {
  if ((match == nullptr) != (room.stage == Stage::lobby)) throw BadInput("the room and the game disagree");
  if (room.stage != Stage::playing) return;
  for (const Seat seat : SeatSet::all(match->seats())) {
    if (room.member_at(seat) == nullptr) throw BadInput("a seat has no one in it");
  }
}

}  // namespace

TableState TableState::restore(const Games& games, std::span<const JournalRow> rows) {
  TableState state;
  state.next_position = rows.front().position;
  for (const JournalRow& row : rows) {
    auto entry = wire::read<Entry>(wire::parse(row.body));
    const bool first = &row == &rows.front();
    if (row.position != state.next_position || (first && !entry.checkpoint)) throw BadInput("a row is missing");

    const std::string& id = entry.room ? entry.room->game : state.room.game;
    const Game* game = find_game(games, id);
    if (game == nullptr) wire::fail_unknown("game", id);
    if (entry.checkpoint) {
      state.match = entry.checkpoint->definition ? game->open(entry.checkpoint->definition->parsed()) : nullptr;
    }
    if (!entry.events.empty() && !state.match) throw BadInput("there are moves without a game");
    for (const RawJson& event : entry.events) state.match->apply(event.parsed());
    state.absorb(std::move(entry), row.action);
  }
  check_seats(state.room, state.match.get());
  return state;
}

void TableState::absorb(Entry entry, const std::string& action) {
  ++next_position;
  updated_at = entry.at;
  clock_left = entry.clock_left;
  if (entry.checkpoint) {
    memories = std::move(entry.checkpoint->memories);
    chat = std::move(entry.checkpoint->chat);
    actions = std::move(entry.checkpoint->actions);
    definition = std::move(entry.checkpoint->definition).value_or(RawJson{});
    steps = std::string{};
  }
  if (entry.room) room = std::move(*entry.room);
  append_step(steps, entry);

  chat.insert(chat.end(), entry.chat.begin(), entry.chat.end());
  keep_last(chat, limits::chat_lines_kept);
  if (!action.empty()) actions.push_back(action);
  keep_last(actions, limits::action_ids_kept);
}

void append_step(std::string& steps, const Entry& entry) {
  if (!entry.events.empty())
    steps.append(steps.empty() ? "" : ",").append(wire::to_json(SavedStep{entry.at, entry.events}));
}

bool is_waiting(const Room& room, const Match* match) {
  if (room.stage != Stage::playing) return false;
  return !room.anyone_here() || (match->countdown() && match->stalled(room.attendance()));
}

bool is_running(const Room& room, const Match* match) {
  return room.stage == Stage::playing && !room.paused && !is_waiting(room, match);
}

}  // namespace railhead
