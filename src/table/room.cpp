#include "table/room.hpp"

#include <algorithm>
#include <utility>

#include "table/limits.hpp"

namespace railhead {
namespace {

template <class Matches>
const Member* find_member(const Room& room, Matches matches) {
  const auto found = std::ranges::find_if(room.members, matches);
  return found == room.members.end() ? nullptr : &*found;
}

}  // namespace

RawJson kept_for(const std::vector<PerGame>& kept, std::string_view game) {
  const auto found = std::ranges::find(kept, game, &PerGame::game);
  return found == kept.end() ? RawJson{} : found->value;
}

void keep_for(std::vector<PerGame>& kept, const std::string& game, RawJson value) {
  std::erase_if(kept, [&](const PerGame& old) { return old.game == game; });
  kept.push_back({game, std::move(value)});
}

const Member* Room::member(MemberId id) const {
  return find_member(*this, [&](const Member& one) { return one.id == id; });
}

Member* Room::member(MemberId id) { return const_cast<Member*>(std::as_const(*this).member(id)); }

const Member* Room::member_at(Seat seat) const {
  return find_member(*this, [&](const Member& one) { return one.seat == seat; });
}

const Member* Room::member_with(std::string_view token) const {
  return find_member(*this, [&](const Member& one) { return !one.bot && one.token == token; });
}

Revocation Room::why_revoked(std::string_view token) const {
  const auto found = std::ranges::find(revoked, token, &RevokedToken::token);
  return found == revoked.end() ? Revocation::unknown : found->why;
}

bool Room::is_keeper(MemberId id) const { return id == MemberId{1} || (member(id) != nullptr && member(id)->owner); }

bool Room::has_removed_any(std::span<const std::string> tokens) const {
  return std::ranges::any_of(tokens, [&](const std::string& one) { return why_revoked(one) == Revocation::removed; });
}

// Removals are forgotten last, so that no one can push their own out by joining and leaving.
void Room::revoke_token(const Member& member, Revocation why) {
  if (member.bot) return;
  if (revoked.size() == limits::revoked_tokens_kept) {
    const auto oldest = std::ranges::find_if(revoked, [](const auto& one) { return one.why != Revocation::removed; });
    revoked.erase(oldest == revoked.end() ? revoked.begin() : oldest);
  }
  revoked.push_back({member.token, why, member.id, member.name});
}

Attendance Room::attendance() const {
  Attendance attendance{.paused = paused.has_value()};
  for (const Member& one : members) {
    if (!one.seat) continue;
    if (one.played_by()) {
      attendance.bots.add(*one.seat);
    } else if (one.connected) {
      attendance.people.add(*one.seat);
      if (const Member* first = one.device ? member(*one.device) : nullptr)
        attendance.devices[index(*one.seat)] = static_cast<std::uint8_t>(first - members.data() + 1);
    }
    if (one.id == host) attendance.host = one.seat;
  }
  return attendance;
}

bool Room::anyone_here() const { return std::ranges::any_of(members, &Member::is_here); }

int Room::seats_wanted() const { return static_cast<int>(std::ranges::count_if(members, &Member::playing)); }

Character Room::rarest_character(std::optional<Character> wanted) const {
  const auto holders = [&](Character one) { return std::ranges::count(members, one, &Member::character); };
  Character rarest = wanted.value_or(Character{});
  for (int number = 0; number < character_count; ++number) {
    const auto other = static_cast<Character>(number);
    if (holders(other) < holders(rarest)) rarest = other;
  }
  return rarest;
}

std::optional<MemberId> Room::heir() const {
  const Member* next = find_member(*this, [](const Member& one) { return one.is_here() && one.seat; });
  if (next == nullptr) next = find_member(*this, [](const Member& one) { return one.is_here(); });
  return next == nullptr ? std::nullopt : std::optional(next->id);
}

}  // namespace railhead
