#include "table/messages.hpp"

#include "table/commands.hpp"
#include "wire/schema.hpp"

namespace railhead {

json::array message::describe(wire::Schema& schema) {
  using wire::Schema;
  const auto from_server =
      schema.add<std::variant<Sync, Update, Reply, Released, Error, Pong, Reacted>>("ServerMessage");
  const auto commands = schema.add<command::Command>("Command", Schema::Direction::read);
  const auto log = schema.add<std::variant<Log>>("LogRequest", Schema::Direction::read);
  const auto older = schema.add<std::variant<OlderGames>>("OlderGamesRequest", Schema::Direction::read);
  const auto react = schema.add<std::variant<React>>("ReactRequest", Schema::Direction::read);
  const auto numbered = schema.add<Numbered>("", Schema::Direction::read);
  const auto greeting = schema.add<std::variant<Hello, Ping>>("Greeting", Schema::Direction::read);
  const auto from_client = schema.define(
      "ClientMessage",
      Schema::any_of({greeting, Schema::all_of({numbered, Schema::any_of({commands, log, older, react})})}));
  return {from_client, from_server};
}

message::TableView table_view(const std::string& code, const TableState& state, const Games& games) {
  const Room& room = state.room;
  const Playable& game = *find_game(games, room.game);
  const Choices choices = choices_of(game, room, state.content);
  message::TableView view{.code = code,
                          .game = room.game,
                          .stage = room.stage,
                          .host = room.host,
                          .locked = room.locked,
                          .turn_seconds = room.turn_seconds,
                          .paused = pause_of(state),
                          .options = {wire::serialize(choices.options)},
                          .preview = game.preview(choices),
                          .cannot_start = check_start(game, choices),
                          .history = room.history,
                          .invitation = room.invitation,
                          .older_games = room.older_games.value_or(0),
                          .chat_off = room.chat_off};
  for (const Content& one : choices.content) {
    if (one.game == room.game) view.content.push_back({one.kind, one.code, one.label});
  }
  for (const RevokedToken& one : room.revoked) {
    if (one.why == Revocation::removed) view.removed.push_back({one.member, one.name});
  }
  for (const Member& one : room.members) {
    view.members.push_back(
        {one.id, one.name, one.bot, one.stand_in, one.connected, one.playing, one.seat, one.character, one.favourite});
    if (room.is_keeper(one.id)) view.keepers.push_back(one.id);
  }
  return view;
}

std::string error_message(const Refusal& refusal) { return wire::to_message(message::Error{refusal}); }

std::string reply_message(std::string_view id, const MaybeRefusal& refusal) {
  message::Reply reply{id, !refusal};
  if (refusal) reply.error = *refusal;
  return wire::to_message(reply);
}

}  // namespace railhead
