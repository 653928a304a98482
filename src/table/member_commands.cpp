// Who may send a command, and the commands that are open to everyone.
#include <fmt/format.h>

#include <algorithm>

#include "core/few.hpp"
#include "table/commands.hpp"
#include "table/limits.hpp"
#include "table/secrets.hpp"
#include "text/names.hpp"
#include "text/tidy.hpp"

namespace railhead::command {
namespace {

bool holds(std::span<const std::string> tokens, const Member* member) {
  return member != nullptr && !member->bot && contains(tokens, member->token);
}

/// The recovery key outranks whoever was waiting to get the hosting back.
void take_hosting_by_key(Draft& draft, MemberId member) {
  draft.edit_room().absent_host.reset();
  draft.edit(member).owner = true;
  make_host(draft, member);
}

/// In a game, a player who has only just dropped comes before someone who looks on; the usual grace then runs.
std::optional<MemberId> successor_to_host(const Room& room) {
  const auto heir = room.heir();
  if (room.stage != Stage::playing || (heir && room.member(*heir)->seat)) return heir;
  const auto player = std::ranges::find_if(room.members, [](const Member& one) { return one.seat && !one.bot; });
  return player == room.members.end() ? heir : player->id;
}

/// The name of someone who is away is free, so that they can come back on a new phone and be given their seat.
MaybeRefusal check_name(const Room& room, const std::string& name, std::optional<MemberId> own) {
  if (name.empty()) return refuse("name_empty");
  if (is_longer_than(name, limits::name_letters)) return refuse("name_too_long").with("limit", limits::name_letters);
  for (const Member& other : room.members) {
    if (other.id != own && (other.connected || other.bot) && look_alike(other.name, name)) return refuse("name_taken");
  }
  return allowed;
}

MaybeRefusal check_may_speak(const Draft& draft, MemberId member) {
  const auto seat = draft.room().member(member)->seat;
  if (seat && !draft.match()->may_speak(*seat)) return refuse("must_stay_silent");
  return allowed;
}

MaybeRefusal check_self_or_host(const Room& room, MemberId by, MemberId member) {
  if (room.member(member) == nullptr) return refuse("no_such_member");
  if (by != member && by != room.host) return refuse("host_only");
  return allowed;
}

/// `tokens` are those that the sender's connection has offered.
MaybeRefusal join(Draft& draft, const Join& command, std::span<const std::string> tokens) {
  if (!is_token(command.token)) return refuse("bad_token");
  if (command.key && !draft.services().node.accepts_key(*command.key)) return refuse("wrong_key");
  const std::string token = digest(command.token);
  if (const Member* known = draft.room().member_with(token)) {
    if (command.key) take_hosting_by_key(draft, known->id);
    return allowed;
  }

  const std::string name = tidy_line(command.name);
  const Room& before = draft.room();
  const bool vouched_for = command.key || (before.host && holds(tokens, before.member(*before.host)));
  if (!vouched_for && (before.has_removed_any({&token, 1}) || before.has_removed_any(tokens))) return refuse("removed");
  if (!vouched_for && before.locked) return refuse("table_locked");
  if (std::ssize(draft.room().members) >= limits::members) return refuse("table_full").with("limit", limits::members);
  if (auto refusal = check_name(draft.room(), name, std::nullopt)) return refusal;

  Room& room = draft.edit_room();
  std::erase_if(room.revoked, [&](const RevokedToken& one) { return one.token == token; });
  const Character character = room.rarest_character(command.character);
  Member& member = add_member(room, name);
  member.character = character;
  member.token = token;
  member.playing = !command.sit_out;
  member.connected = true;
  member.node = draft.services().node.id;
  draft.note_visit();
  draft.announce(Notice::joined, member.id);
  if (!room.host) room.host = room.heir();
  if (command.key) take_hosting_by_key(draft, member.id);
  return allowed;
}

MaybeRefusal perform(Draft& draft, const TakeOver& command) {
  const std::string token = digest(command.token);
  const Member* holder = draft.room().member_with(token);
  if (holder != nullptr && holder->id == command.by) return allowed;
  const bool used = holder != nullptr || draft.room().why_revoked(token) != Revocation::unknown;
  if (used || !is_token(command.token)) return refuse("bad_token");

  Room& room = draft.edit_room();
  room.revoke_token(*room.member(command.by), Revocation::moved);
  room.member(command.by)->token = token;
  return allowed;
}

MaybeRefusal perform(Draft& draft, const Chat& command) {
  if (draft.room().chat_off) return refuse("chat_off");
  std::string text = tidy_line(command.text);
  if (text.empty()) return refuse("chat_empty");
  if (is_longer_than(text, limits::chat_letters)) return refuse("chat_too_long").with("limit", limits::chat_letters);
  if (auto refusal = check_may_speak(draft, command.by)) return refusal;
  draft.say(command.by, std::move(text));
  return allowed;
}

MaybeRefusal perform(Draft& draft, const Rename& command) {
  const Room& room = draft.room();
  const MemberId id = command.member.value_or(command.by);
  if (auto refusal = check_self_or_host(room, command.by, id)) return refusal;
  if (room.member(id)->bot) return refuse("not_a_person");
  if (room.member(id)->named_by_host && command.by != room.host) return refuse("named_by_host");
  const std::string name = tidy_line(command.name);
  if (auto refusal = check_name(room, name, id)) return refusal;
  if (auto refusal = check_may_speak(draft, command.by)) return refusal;
  draft.edit(id).name = name;
  draft.edit(id).named_by_host = id != command.by;
  return allowed;
}

MaybeRefusal perform(Draft& draft, const PickCharacter& command) {
  if (auto refusal = check_may_speak(draft, command.by)) return refusal;
  draft.edit(command.by).character = command.character;
  return allowed;
}

MaybeRefusal perform(Draft& draft, const Favour& command) {
  if (command.choice < 0) throw BadInput("choice: expected 0 or more");
  if (draft.room().stage != Stage::over) return refuse("not_now");
  draft.edit(command.by).favourite = command.choice;
  return allowed;
}

MaybeRefusal perform(Draft& draft, const Leave& command) {
  draft.note_visit();
  dismiss(draft, command.by, Notice::left);
  return allowed;
}

MaybeRefusal perform(Draft& draft, const Sit& command) {
  if (auto refusal = check_self_or_host(draft.room(), command.by, command.member)) return refusal;
  draft.edit(command.member).playing = command.playing;
  return allowed;
}

MaybeRefusal perform(Draft& draft, const StandIn& command) {
  if (auto refusal = check_self_or_host(draft.room(), command.by, command.member)) return refusal;
  const Member& member = *draft.room().member(command.member);
  if (draft.room().stage != Stage::playing) return refuse("no_game");
  if (!member.seat) return refuse("not_seated");
  if (member.played_by()) return refuse("bot_is_playing");
  if (member.id != command.by && member.connected) return refuse("still_connected");
  put_stand_in(draft, member.id);
  return allowed;
}

MaybeRefusal perform(Draft& draft, const TakeBack& command) {
  if (!draft.room().member(command.by)->stand_in) return refuse("not_now");
  draft.edit(command.by).stand_in.reset();
  draft.announce(Notice::took_back, command.by);
  return allowed;
}

MaybeRefusal perform(Draft& draft, const ClaimHost& command) {
  if (!draft.services().node.accepts_key(command.key)) return refuse("wrong_key");
  take_hosting_by_key(draft, command.by);
  return allowed;
}

MaybeRefusal perform(Draft& draft, const Resume& command) {
  const Room& room = draft.room();
  if (!room.paused) return refuse("not_paused");
  const bool player_after_restart = room.paused == Paused::restart && room.member(command.by)->seat;
  if (command.by != room.host && !player_after_restart) return refuse("host_only");
  draft.edit_room().paused.reset();
  draft.announce(Notice::resumed, command.by);
  return allowed;
}

}  // namespace

const std::string* new_token_in(const Command& command) {
  if (const auto* joining = std::get_if<Join>(&command)) return &joining->token;
  if (const auto* moving = std::get_if<TakeOver>(&command)) return &moving->token;
  return nullptr;
}

MaybeRefusal carry_out(Draft& draft, const Command& command, std::span<const std::string> tokens) {
  const Room& room = draft.room();
  const Overloaded checked{
      [&](const Act& act) -> MaybeRefusal {
        if (room.stage == Stage::lobby) return refuse("no_game");
        if (!holds(tokens, room.member_at(act.seat))) return refuse("not_your_seat");
        if (room.member_at(act.seat)->stand_in) return refuse("bot_is_playing");
        return draft.act(act.seat, act.prompt, act.action);
      },
      [&](const Join& joining) { return join(draft, joining, tokens); },
      [&]<class Other>(const Other& other) -> MaybeRefusal {
        if (!holds(tokens, room.member(other.by))) return refuse("not_your_seat");
        if (std::derived_from<Other, ForHost> && other.by != room.host) return refuse("host_only");
        return perform(draft, other);
      },
  };
  if (auto refusal = std::visit(checked, command)) return refusal;
  return draft.overflows() ? MaybeRefusal(refuse("game_too_long")) : allowed;
}

std::string action_key(const Room& room, const Command& command, std::string_view id) {
  const Overloaded sender{
      [&](const Act& act) {
        const Member* holder = room.member_at(act.seat);
        return fmt::format("member {}", holder == nullptr ? 0 : index(holder->id));
      },
      [](const Join& joining) { return joining.token; },
      [](const TakeOver& moving) { return moving.token; },
      [](const auto& other) { return fmt::format("member {}", index(other.by)); },
  };
  constexpr std::size_t fits_without_allocation = 15;
  return digest(std::visit(sender, command).append(" ").append(id)).substr(0, fits_without_allocation);
}

void make_host(Draft& draft, MemberId member) {
  Room& room = draft.edit_room();
  room.host = member;
  if (room.absent_host == member) room.absent_host.reset();
  draft.announce(Notice::host, member);
}

void put_stand_in(Draft& draft, MemberId member) {
  draft.edit(member).stand_in = stand_in_level;
  draft.announce(Notice::stand_in, member);
}

Member& add_member(Room& room, std::string name) {
  return room.members.emplace_back(Member{.id = MemberId{++room.members_ever}, .name = std::move(name)});
}

std::string next_bot_name(const Room& room) {
  for (int number = 1;; ++number) {
    std::string name = fmt::format("Bot {}", number);
    if (std::ranges::find(room.members, name, &Member::name) == room.members.end()) return name;
  }
}

void dismiss(Draft& draft, MemberId id, Notice notice) {
  draft.announce(notice, id);
  Room& room = draft.edit_room();
  Member& member = *room.member(id);
  room.revoke_token(member, notice == Notice::removed ? Revocation::removed : Revocation::left);
  if (room.absent_host == id) room.absent_host.reset();
  if (room.stage == Stage::playing && member.seat) {
    member = {.id = MemberId{++room.members_ever},
              .name = next_bot_name(room),
              .bot = std::string(stand_in_level),
              .connected = true,
              .seat = member.seat};
  } else {
    std::erase_if(room.members, [&](const Member& one) { return one.id == id; });
  }
  if (room.host != id) return;
  room.host.reset();
  if (const auto heir = successor_to_host(room)) make_host(draft, *heir);
}

}  // namespace railhead::command
