// The WebSocket's messages, apart from the commands. docs/protocol.md says what each member means.
#pragma once

#include "table/archive.hpp"
#include "table/table_clock.hpp"

namespace railhead::message {

// From a client

struct Hello {
  int protocol = 0;
  std::string table;
  std::vector<std::string> tokens;
  std::optional<std::string> invitation;
  std::optional<std::string> key;  ///< The server's recovery key.
  std::optional<bool> deflate;     ///< Whether large messages may come deflated, in pieces.
  std::optional<bool> reactions;   ///< Whether this screen shows them.
};
RAILHEAD_WIRE(Hello, protocol, table, tokens, invitation, key, deflate, reactions)

struct Ping {};
RAILHEAD_WIRE(Ping)

struct Log {};
RAILHEAD_WIRE(Log)

struct OlderGames {};
RAILHEAD_WIRE(OlderGames)

enum class Reaction : std::uint8_t { applause, laugh, wow, heart, think };
RAILHEAD_WIRE_ENUM(Reaction, applause, laugh, wow, heart, think)

struct React {
  Reaction reaction{};
};
RAILHEAD_WIRE(React, reaction)

/// What every command and request has beside its own members.
struct Numbered {
  std::string id;
};
RAILHEAD_WIRE(Numbered, id)

// From the server

struct MemberView {
  MemberId id{};
  std::string name;
  std::optional<std::string> bot;
  std::optional<std::string> stand_in;
  bool connected = false;
  bool playing = false;
  std::optional<Seat> seat;
  std::optional<Character> character;
  std::optional<int> favourite;
};
RAILHEAD_WIRE(MemberView, id, name, bot, stand_in, connected, playing, seat, character, favourite)

struct ContentView {
  std::string kind;
  std::string code;
  RawJson label;
};
RAILHEAD_WIRE(ContentView, kind, code, label)

struct RemovedMember {
  MemberId member{};
  std::string name;
};
RAILHEAD_WIRE(RemovedMember, member, name)

struct TableView {
  std::string code;
  std::string game;
  Stage stage{};
  std::optional<MemberId> host;
  bool locked = false;
  int turn_seconds = 0;
  std::optional<Paused> paused;
  RawJson options;
  RawJson preview;
  MaybeRefusal cannot_start;
  std::vector<ContentView> content;
  std::vector<RemovedMember> removed;
  std::vector<PastGame> history;
  std::vector<MemberView> members;
  std::optional<std::string> invitation;
  std::vector<MemberId> keepers;
  int older_games = 0;
  bool chat_off = false;
};
RAILHEAD_WIRE(TableView, code, game, stage, host, locked, turn_seconds, paused, options, preview, cannot_start, content,
              removed, history, members, invitation, keepers, older_games, chat_off)

/// A member that a connection holds, and which of its tokens is theirs.
struct Holding {
  MemberId member{};
  std::size_t token = 0;

  bool operator==(const Holding&) const = default;
};
RAILHEAD_WIRE(Holding, member, token)

struct RefusedToken {
  std::size_t token = 0;
  Revocation why{};
};
RAILHEAD_WIRE(RefusedToken, token, why)

/// Private views, by the seat's number.
using SeatViews = std::map<std::string, RawJson>;

struct Sync {
  Written<TableView> table;
  Written<RawJson> setup;
  std::vector<ChatLine> chat;
  std::vector<Holding> you;
  std::vector<RefusedToken> refused;
  Written<RawJson> view;
  Prompt prompt = 0;
  std::optional<ClockView> clock;
  std::vector<RawJson> events;
  SeatViews seats;
};
RAILHEAD_WIRE(Sync, table, setup, chat, you, refused, view, prompt, clock, events, seats)

/// Only what has changed. The last five come together.
struct Update {
  Omittable<Written<TableView>> table;
  Omittable<Written<RawJson>> setup;
  Omittable<std::vector<ChatLine>> chat;
  Omittable<std::vector<Holding>> you;
  Omittable<Written<RawJson>> view;
  Omittable<Prompt> prompt;
  Omittable<Written<std::optional<ClockView>>> clock;
  Omittable<Written<std::vector<RawJson>>> events;
  Omittable<Written<SeatViews>> seats;
};
RAILHEAD_WIRE(Update, table, setup, chat, you, view, prompt, clock, events, seats)

struct Reply {
  std::string_view id;
  bool ok = false;
  Omittable<Refusal> error;
  Omittable<std::vector<LogStep>> log;
  Omittable<std::vector<PastGame>> games;
};
RAILHEAD_WIRE(Reply, id, ok, error, log, games)

enum class Release : std::uint8_t { replaced, revoked };
RAILHEAD_WIRE_ENUM(Release, replaced, revoked)

struct Released {
  MemberId member{};
  Release why{};
  std::optional<Revocation> reason;
};
RAILHEAD_WIRE(Released, member, why, reason)

struct Reacted {
  Reaction reaction{};
  std::optional<MemberId> member;  ///< Empty for a watcher, or a device that several share.
};
RAILHEAD_WIRE(Reacted, reaction, member)

struct Error {
  Refusal error;
};
RAILHEAD_WIRE(Error, error)

struct Pong {};
RAILHEAD_WIRE(Pong)

/// Adds these and the commands to the schema, and returns references to a client's message and the server's.
json::array describe(wire::Schema& schema);

}  // namespace railhead::message

namespace railhead {

message::TableView table_view(const std::string& code, const TableState& state, const Games& games);
std::string error_message(const Refusal& refusal);
std::string reply_message(std::string_view id, const MaybeRefusal& refusal);

}  // namespace railhead
