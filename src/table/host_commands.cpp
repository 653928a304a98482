// The commands that only the host may send. `carry_out` has checked that the host sent them.
#include <algorithm>

#include "core/few.hpp"
#include "table/commands.hpp"
#include "table/limits.hpp"

namespace railhead::command {
namespace {

MaybeRefusal check_between_games(const Draft& draft) {
  if (draft.room().stage == Stage::playing) return refuse("game_in_progress");
  return allowed;
}

MaybeRefusal check_person_here(const Member* member) {
  if (member == nullptr) return refuse("no_such_member");
  if (member->bot) return refuse("not_a_person");
  if (!member->connected) return refuse("not_connected");
  return allowed;
}

}  // namespace

MaybeRefusal perform(Draft& draft, const AddBot& command) {
  if (auto refusal = check_between_games(draft)) return refusal;
  if (!contains(draft.game().info().bots, command.level)) return refuse("no_such_bot");
  if (std::ssize(draft.room().members) >= limits::members) return refuse("table_full").with("limit", limits::members);
  Room& room = draft.edit_room();
  Member& bot = add_member(room, next_bot_name(room));
  bot.bot = command.level;
  bot.connected = true;
  return allowed;
}

MaybeRefusal perform(Draft& draft, const Remove& command) {
  const Member* member = draft.room().member(command.member);
  if (member == nullptr) return refuse("no_such_member");
  if (member->bot && member->seat && draft.room().stage == Stage::playing) return refuse("game_in_progress");
  dismiss(draft, command.member, command.member == command.by ? Notice::left : Notice::removed);
  return allowed;
}

MaybeRefusal perform(Draft& draft, const Readmit& command) {
  const auto is_theirs = [&](const RevokedToken& one) {
    return one.member == command.member && one.why == Revocation::removed;
  };
  if (std::ranges::none_of(draft.room().revoked, is_theirs)) return refuse("no_such_member");
  std::erase_if(draft.edit_room().revoked, is_theirs);
  return allowed;
}

MaybeRefusal perform(Draft& draft, const Arrange& command) {
  if (auto refusal = check_between_games(draft)) return refusal;
  const Room& room = draft.room();
  if (!std::ranges::is_permutation(command.order, room.members, {}, {}, &Member::id)) return refuse("stale");
  std::vector<Member> arranged;
  arranged.reserve(command.order.size());
  for (const MemberId id : command.order) arranged.push_back(*room.member(id));
  draft.edit_room().members = std::move(arranged);
  return allowed;
}

MaybeRefusal perform(Draft& draft, const ChooseGame& command) {
  if (auto refusal = check_between_games(draft)) return refusal;
  const Playable* game = find_game(draft.services().games, command.game);
  if (game == nullptr) return refuse("no_such_game");
  draft.return_to_lobby();
  Room& room = draft.edit_room();
  room.game = command.game;
  for (Member& member : room.members) {
    if (member.bot && !contains(game->info().bots, *member.bot)) member.bot = stand_in_level;
  }
  return allowed;
}

MaybeRefusal perform(Draft& draft, const SetOptions& command) {
  if (auto refusal = check_between_games(draft)) return refusal;
  RawJson options = kept_for(draft.room().options, draft.room().game);
  const json::value changes = command.options.parsed();
  if (auto refusal = change_options(draft.game(), options, wire::object_in(changes))) return refusal;

  const auto outgrown = [&](const Content& one) {
    return one.game == draft.room().game && options_for(draft.game(), options, {&one, 1}).parsed() != options.parsed();
  };
  if (std::ranges::any_of(draft.content(), outgrown)) std::erase_if(draft.edit_content(), outgrown);
  Room& room = draft.edit_room();
  keep_for(room.options, room.game, std::move(options));
  return allowed;
}

MaybeRefusal perform(Draft& draft, const UseContent& command) {
  if (auto refusal = check_between_games(draft)) return refusal;
  if (command.content.game != draft.room().game) return refuse("other_game");
  perform(draft, DropContent{.kind = command.content.kind});
  draft.edit_content().push_back(command.content);
  Room& room = draft.edit_room();
  keep_for(room.options, room.game,
           options_for(draft.game(), kept_for(room.options, room.game), {&command.content, 1}));
  return allowed;
}

MaybeRefusal perform(Draft& draft, const DropContent& command) {
  if (auto refusal = check_between_games(draft)) return refusal;
  std::erase_if(draft.edit_content(), [&](const Content& one) { return one.kind == command.kind; });
  return allowed;
}

MaybeRefusal perform(Draft& draft, const SetTurnClock& command) {
  if (command.seconds != 0 && (command.seconds < 15 || command.seconds > 600)) {
    return refuse("bad_option").with("option", "turn_seconds");
  }
  draft.edit_room().turn_seconds = command.seconds;
  return allowed;
}

MaybeRefusal perform(Draft& draft, const Lock& command) {
  draft.edit_room().locked = command.locked;
  draft.announce(command.locked ? Notice::locked : Notice::unlocked, command.by);
  return allowed;
}

MaybeRefusal perform(Draft& draft, const SetChat& command) {
  draft.edit_room().chat_off = command.off;
  return allowed;
}

MaybeRefusal perform(Draft& draft, const HandOver& command) {
  if (auto refusal = check_person_here(draft.room().member(command.member))) return refusal;
  make_host(draft, command.member);
  return allowed;
}

MaybeRefusal perform(Draft& draft, const Reassign& command) {
  if (draft.room().stage != Stage::playing) return refuse("no_game");
  const Member* absent = draft.room().member(command.member);
  if (absent == nullptr) return refuse("no_such_member");
  if (!absent->seat) return refuse("not_seated");
  if (absent->is_here()) return refuse("still_connected");
  if (auto refusal = check_person_here(draft.room().member(command.to))) return refusal;
  if (draft.room().member(command.to)->seat) return refuse("already_seated");

  const Seat seat = *absent->seat;
  Room& room = draft.edit_room();
  room.revoke_token(*room.member(command.member), Revocation::reassigned);
  if (room.absent_host == command.member) room.absent_host.reset();
  std::swap(*room.member(command.member), *room.member(command.to));
  room.member(command.to)->seat = seat;
  room.member(command.to)->playing = true;
  std::erase_if(room.members, [&](const Member& one) { return one.id == command.member; });
  draft.announce(Notice::reassigned, command.to);
  draft.change_player(seat);
  return allowed;
}

MaybeRefusal perform(Draft& draft, const Start&) {
  if (auto refusal = check_between_games(draft)) return refusal;
  if (auto refusal = check_start(draft.game(), draft.choices())) return refusal;
  draft.start_game();
  return allowed;
}

MaybeRefusal perform(Draft& draft, const Pause& command) {
  if (draft.room().stage != Stage::playing) return refuse("no_game");
  draft.edit_room().paused = Paused::host;
  draft.announce(Notice::paused, command.by);
  return allowed;
}

MaybeRefusal perform(Draft& draft, const EndGame& command) {
  if (draft.room().stage == Stage::lobby) return refuse("no_game");
  if (draft.room().stage == Stage::playing) draft.announce(Notice::ended, command.by);
  draft.return_to_lobby();
  return allowed;
}

}  // namespace railhead::command
