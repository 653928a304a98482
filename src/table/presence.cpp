#include "table/presence.hpp"

#include "table/commands.hpp"

namespace railhead {

bool Presence::expects_anyone(const Room& room) const {
  return std::ranges::any_of(room.members,
                             [&](const Member& member) { return member.is_here() && !is_elsewhere(member); });
}

Millis Presence::due(const Room& room, const Audience& audience, Millis now) {
  std::erase_if(away_since_, [&](const auto& away) { return room.member(away.first) == nullptr; });
  held_.clear();
  Millis due = never;
  for (const Member& member : room.members) {
    if (member.bot) continue;
    const bool held = audience.holds(member);
    if (held) held_.push_back(member.id);
    if (held || is_elsewhere(member)) {
      away_since_.erase(member.id);
    } else {
      away_since_.try_emplace(member.id, now);
    }
    due = std::min(due, flag_due(member, now));
  }
  return std::min(due, host_due(room, now));
}

void Presence::update(Draft& draft, Millis now) const {
  for (Member& member : draft.edit_room().members) {
    if (member.bot || flag_due(member, now) > now) continue;
    member.connected = contains(held_, member.id);
    if (member.connected) member.node = node_.id;
  }
  if (host_due(draft.room(), now) <= now) command::make_host(draft, *draft.room().heir());
}

Millis Presence::flag_due(const Member& member, Millis now) const {
  if (contains(held_, member.id)) return member.connected && member.node == node_.id ? never : now;
  const auto away = away_since_.find(member.id);
  return member.connected && away != away_since_.end() ? away->second + reload_grace : never;
}

Millis Presence::host_due(const Room& room, Millis now) const {
  if (!room.heir()) return never;
  if (!room.host) return now;
  const auto away = away_since_.find(*room.host);
  return away == away_since_.end() || room.member(*room.host)->connected ? never : away->second + host_grace;
}

}  // namespace railhead
