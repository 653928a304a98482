// How a table learns of rows that it did not see stored: other nodes', and its own after a failed commit.
#include <spdlog/spdlog.h>

#include "table/table.hpp"

namespace railhead {

void Table::wake(std::int64_t next_position) {
  known_next_position_ = std::max(known_next_position_, next_position);
  pump();
}

void Table::refresh(std::function<void()> done) {
  if (damaged_) return done();
  after_refresh_.push_back(std::move(done));
  pump();
}

void Table::lease_until(Millis time) { leased_until_ = time; }

// A clock that was running when the last server stopped waits until the players are back and say so.
void Table::pause_unless_played_elsewhere() {
  pause_wanted_ =
      std::ranges::none_of(state_.room.members, [&](const Member& member) { return presence_.is_elsewhere(member); });
}

void Table::catch_up() {
  reading_ = true;
  known_next_position_ = 0;
  draft_.reset();
  services_.journal.ask([code = code_, from = state_.next_position](Store& store) { return store.journal(code, from); },
                        [self = shared_from_this(),
                         waiting = std::exchange(after_refresh_, {})](std::optional<std::vector<JournalRow>> rows) {
                          const bool moved = rows && !rows->empty();
                          if (moved) self->take_in(*rows);
                          if (self->current_) self->settle_failed_commit(moved);
                          self->reading_ = false;
                          for (const auto& done : waiting) done();
                          self->pump();
                        });
}

void Table::take_in(const std::vector<JournalRow>& rows) {
  const bool missed_some = rows.front().position != state_.next_position;
  const std::vector<Member> before = state_.room.members;
  News news;
  try {
    news = state_.take_in(services_.games, rows);
  } catch (const std::exception& error) {
    spdlog::error("A table is damaged: {}", error.what());
    damaged_ = true;
    queue_.clear();
    current_.reset();
    audience_.dismiss_all(refuse("table_damaged"));
    for (const auto& done : std::exchange(after_refresh_, {})) done();
    return;
  }

  // The newest connection has the seat, on whichever node it is.
  for (const Member& member : state_.room.members) {
    const auto old = std::ranges::find(before, member.id, &Member::id);
    const bool arrived = old == before.end() || old->node != member.node || !old->connected;
    if (arrived && member.connected && member.node != services_.node.id) audience_.release(member);
  }

  retry_at_.reset();
  if (!pause_wanted_) state_.age_clock(services_.loop.date());
  if (news.new_game) {
    clock_.forget();
    bots_.forget();
  }
  clock_.reread();
  follow_clock();
  missed_some ? audience_.resync(scene()) : audience_.publish(scene(), news);
}

}  // namespace railhead
