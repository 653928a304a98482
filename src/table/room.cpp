#include "table/room.hpp"

#include <algorithm>
#include <utility>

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

Attendance Room::attendance() const {
  Attendance attendance{.paused = paused.has_value()};
  for (const Member& one : members) {
    if (!one.seat) continue;
    if (one.played_by()) {
      attendance.bots.add(*one.seat);
    } else if (one.connected) {
      attendance.people.add(*one.seat);
    }
    if (one.id == host) attendance.host = one.seat;
  }
  return attendance;
}

bool Room::anyone_here() const { return std::ranges::any_of(members, &Member::is_here); }

int Room::seats_wanted() const { return static_cast<int>(std::ranges::count_if(members, &Member::playing)); }

std::optional<MemberId> Room::heir() const {
  const bool people_seated =
      stage == Stage::playing && std::ranges::any_of(members, [](const Member& one) { return one.seat && !one.bot; });
  const Member* next =
      find_member(*this, [&](const Member& one) { return one.is_here() && (one.seat || !people_seated); });
  return next == nullptr ? std::nullopt : std::optional(next->id);
}

}  // namespace railhead
