#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/playable.hpp"
#include "table/character.hpp"

namespace railhead {

/// Names a person or bot for as long as they are at the table, whatever seat they have.
enum class MemberId : std::int32_t {};

struct Member {
  MemberId id{};
  std::string name;
  std::string token;  ///< Its digest; empty for a bot.
  std::optional<std::string> bot;
  std::optional<std::string> stand_in;
  bool connected = false;
  bool playing = true;
  std::optional<Seat> seat;
  std::string node;                    ///< The one that last had their connection.
  std::optional<MemberId> device;      ///< If they share one, the first member on it.
  bool owner = false;                  ///< They have shown the server's recovery key.
  bool named_by_host = false;          ///< So only a host may rename them.
  std::optional<Character> character;  ///< A bot has none, nor has a member from the first release.
  std::optional<int> favourite;        ///< Their vote for the best moment of the game that has ended.

  bool is_here() const { return connected && !bot; }
  /// The level of the bot that plays this seat, if one does.
  const std::optional<std::string>& played_by() const { return bot ? bot : stand_in; }
};
RAILHEAD_WIRE(Member, id, name, token, bot, stand_in, connected, playing, seat, node, device, owner, named_by_host,
              character, favourite)

/// Why a token opens no seat.
enum class Revocation : std::uint8_t { moved, removed, reassigned, left, unknown };
RAILHEAD_WIRE_ENUM(Revocation, moved, removed, reassigned, left, unknown)

struct RevokedToken {
  std::string token;  ///< Its digest.
  Revocation why{};
  MemberId member{};
  std::string name;
};
RAILHEAD_WIRE(RevokedToken, token, why, member, name)

enum class Stage : std::uint8_t { lobby, playing, over };
RAILHEAD_WIRE_ENUM(Stage, lobby, playing, over)

enum class Paused : std::uint8_t { host, restart, waiting, fault };
RAILHEAD_WIRE_ENUM(Paused, host, restart, waiting, fault)

struct PastPlayer {
  MemberId member{};
  std::string name;
  std::optional<std::string> bot;
};
RAILHEAD_WIRE(PastPlayer, member, name, bot)

struct PastGame {
  std::string replay;
  std::string game;
  Millis ended_at{};
  bool with_bots = false;
  SeatSet winners;
  std::vector<PastPlayer> players;
  RawJson summary;
};
RAILHEAD_WIRE(PastGame, replay, game, ended_at, with_bots, winners, players, summary)

/// Something that a table keeps for each kind of game.
struct PerGame {
  std::string game;
  RawJson value;
};
RAILHEAD_WIRE(PerGame, game, value)

RawJson kept_for(const std::vector<PerGame>& kept, std::string_view game);
void keep_for(std::vector<PerGame>& kept, const std::string& game, RawJson value);

/// Who is at a table and what they have agreed on: everything but the game itself and the chat.
struct Room {
  std::string game;
  Stage stage = Stage::lobby;
  std::vector<Member> members;
  int members_ever = 0;
  std::optional<MemberId> host;
  bool locked = false;
  int turn_seconds = 0;
  std::optional<Paused> paused;
  bool with_bots = false;  ///< A bot has moved in the present game.
  std::vector<PerGame> options;
  std::vector<PastGame> history;
  std::optional<MemberId> absent_host;    ///< Lost the hosting only by being away, and gets it back on return.
  std::vector<RevokedToken> revoked;      ///< The latest last.
  std::optional<std::string> invitation;  ///< A table of the first release gets one when a member comes back.
  std::optional<Millis> visited_at;       ///< When it was made, or a member last came or went. Since 1970.
  std::optional<int> older_games;         ///< How many have left `history`. The store lists them.
  bool deleted = false;
  bool chat_off = false;

  const Member* member(MemberId id) const;
  Member* member(MemberId id);
  const Member* member_at(Seat seat) const;
  const Member* member_with(std::string_view token) const;

  Revocation why_revoked(std::string_view token) const;
  bool has_removed_any(std::span<const std::string> tokens) const;
  /// The table's maker, who was the first to join, or the server's owner.
  bool is_keeper(MemberId id) const;
  /// Notes why the member's token is about to stop working.
  void revoke_token(const Member& member, Revocation why);

  Attendance attendance() const;
  bool anyone_here() const;
  int seats_wanted() const;
  /// The first of the characters that the fewest members have, unless `wanted` is as rare.
  Character rarest_character(std::optional<Character> wanted) const;
  /// Who would take over from a host who is gone. A player comes before someone who only looks on.
  std::optional<MemberId> heir() const;
};
RAILHEAD_WIRE(Room, game, stage, members, members_ever, host, locked, turn_seconds, paused, with_bots, options, history,
              absent_host, revoked, invitation, visited_at, older_games, deleted, chat_off)

enum class Notice : std::uint8_t {
  joined,
  left,
  removed,
  host,
  stand_in,
  took_back,
  reassigned,
  paused,
  resumed,
  locked,
  unlocked,
  ended,
  deleted,
};
RAILHEAD_WIRE_ENUM(Notice, joined, left, removed, host, stand_in, took_back, reassigned, paused, resumed, locked,
                   unlocked, ended, deleted)

struct ChatLine {
  Millis at{};
  MemberId member{};
  std::string name;
  std::string text;
  std::optional<Notice> notice;
};
RAILHEAD_WIRE(ChatLine, at, member, name, text, notice)

}  // namespace railhead
