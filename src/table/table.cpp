// A table's connections, and the way of a change from its queue to the journal and the screens.
#include "table/table.hpp"

#include "table/limits.hpp"
#include "table/secrets.hpp"

namespace railhead {

std::shared_ptr<Table> Table::open(std::string code, TableState state, Services& services) {
  auto table = std::make_shared<Table>(std::move(code), std::move(state), services);
  table->alarm_ = services.loop.alarm([self = table.get()] { self->work(); });
  if (table->room().deleted) {
    table->life_ = Life::gone;
  } else if (table->is_played_elsewhere()) {
    table->state_.age_clock(services.loop.date());
  } else {
    table->life_ = Life::opening;
  }
  table->follow_clock();
  table->work();
  return table;
}

Table::Table(std::string code, TableState state, Services& services)
    : code_(std::move(code)),
      state_(std::move(state)),
      services_(services),
      presence_(services.node),
      clock_(services.clock_pace),
      leased_until_(services.node.shared ? Millis{} : never) {}

bool Table::is_in_use() const {
  const std::optional<Millis> visited_at = state_.room.visited_at;
  return presence_.sees_anyone(state_.room) ||
         (visited_at && services_.loop.date() - *visited_at < limits::code_lifetime);
}

MaybeRefusal Table::connect(Client& client, const std::vector<std::string>& tokens) {
  if (life_ == Life::damaged) return refuse("table_damaged");
  if (life_ > Life::open) return refuse("shutting_down");

  if (is_unwelcome(state_.room, tokens)) return refuse("removed");
  const bool member =
      std::ranges::any_of(tokens, [&](const auto& one) { return state_.room.member_with(one) != nullptr; });
  if (audience_.size() >= limits::table_connections * (member ? 2 : 1)) {
    return refuse("table_full").with("limit", static_cast<int>(limits::table_connections));
  }
  audience_.admit(client, tokens, scene());
  work();
  return allowed;
}

void Table::disconnect(const Client& client) {
  const auto orphan = [&](Request& request) {
    if (request.client != &client) return;
    request.tokens = audience_.tokens_of(&client);
    request.client = nullptr;
  };
  if (job_.request) orphan(*job_.request);
  std::ranges::for_each(queue_, orphan);
  audience_.drop(&client);
  work();
}

void Table::submit(Client& client, std::string id, command::Command command) {
  if (life_ > Life::open) return client.send(reply_message(id, refuse("shutting_down")));
  if (!audience_.includes(&client)) return client.send(reply_message(id, refuse("removed")));
  if (queue_.size() >= limits::table_queue) return client.send(reply_message(id, refuse("server_busy")));

  queue_.push_back({.command = std::move(command), .client = &client, .id = std::move(id)});
  work();
}

MaybeRefusal Table::react(const Client& client, message::Reaction reaction) {
  if (!audience_.includes(&client)) return refuse("removed");
  if (state_.room.chat_off) return refuse("chat_off");
  const std::vector<MemberId> senders = audience_.members_of(&client);
  for (const MemberId id : senders) {
    const Member* sender = state_.room.member(id);
    if (sender != nullptr && sender->seat && !state_.match->may_speak(*sender->seat)) return refuse("must_stay_silent");
  }
  if (!audience_.anyone_shows_reactions()) return refuse("no_screen");
  if (!reactions_.take(limits::table_reactions, services_.loop.now())) return refuse("too_fast");
  audience_.show({reaction, senders.size() == 1 ? std::optional(senders.front()) : std::nullopt});
  return allowed;
}

void Table::halt() {
  if (has_ended()) return;
  life_ = is_played_elsewhere() ? Life::halted : Life::halting;
  follow_clock();
  work();
}

bool Table::can_close() const {
  return has_ended() || (settled() && audience_.size() == 0 && !presence_.expects_anyone(state_.room));
}

void Table::work() {
  while (activity_ == Activity::idle && !has_ended()) {
    if (known_next_position_ > state_.next_position || !after_refresh_.empty())
      return read_journal(Activity::catching_up);

    const Millis now = services_.loop.now();
    observe(now);
    const NextChore next = next_chore(now);
    if (next.due <= now) {
      begin_chore(next.chore, now);
    } else if (!queue_.empty()) {
      Request request = std::move(queue_.front());
      queue_.pop_front();
      begin_request(std::move(request));
    } else {
      return alarm_->set(next.due);
    }
  }
}

void Table::begin_request(Request request) {
  if (request.key.empty()) request.key = command::action_key(state_.room, request.command, request.id);
  if (state_.actions.has(request.key)) {
    const std::string* token = command::new_token_in(request.command);
    const bool removed_since = token != nullptr && state_.room.why_revoked(digest(*token)) == Revocation::removed;
    return answer(request, removed_since ? MaybeRefusal(refuse("removed")) : allowed);
  }

  std::unique_ptr<Draft> draft = new_draft();
  const auto& tokens = request.client != nullptr ? audience_.tokens_of(request.client) : request.tokens;
  MaybeRefusal refusal;
  try {
    refusal = command::carry_out(*draft, request.command, tokens);
  } catch (const std::exception& error) {
    refusal = bad_message(error.what());
  }
  if (refusal) return answer(request, refusal);
  store({std::move(request), std::move(draft)});
}

std::unique_ptr<Draft> Table::new_draft() {
  const Millis now = services_.loop.now();
  return std::make_unique<Draft>(state_, services_, clock_.game_left(now), clock_.waited(now));
}

void Table::store(Job job) {
  activity_ = Activity::storing;
  job_ = std::move(job);
  Commit sealed = job_.draft->seal(code_, job_.request ? job_.request->key : "");
  if (job_.draft->finished()) return store_with_saved_game(std::move(sealed));
  commit(std::move(sealed));
}

// If another node has written since, the commit will conflict, and what it carries does not matter.
void Table::store_with_saved_game(Commit commit) {
  const auto self = shared_from_this();
  const auto add_game = [self, last = std::move(commit)](std::optional<std::vector<JournalRow>> rows) {
    if (!rows) return self->committed(Committed::uncertain);
    self->services_.archivists.compute(
        [finished = *self->job_.draft->finished(), whole = last, all = std::move(*rows)]() mutable {
          all.push_back(whole.row);
          whole.save_game = saved_game_of(finished, all);
          all.pop_back();
          whole.earlier = std::move(all);
          return std::move(whole);
        },
        [self](std::optional<Commit> whole) {
          if (!whole) return self->committed(Committed::uncertain);
          self->commit(std::move(*whole));
        });
  };
  services_.journal.read(code_, 0, add_game);
}

void Table::commit(Commit commit) {
  services_.journal.commit(std::move(commit),
                           [self = shared_from_this()](Committed result) { self->committed(result); });
}

void Table::committed(Committed result) {
  if (result != Committed::yes) return read_journal(Activity::verifying, result == Committed::conflict);

  ++services_.counters.commits;
  probe_store_at_.reset();
  Job job = std::exchange(job_, {});
  const News news = std::move(*job.draft).adopt(state_, job.request ? job.request->key : "");
  if (news.new_game) {
    clock_.forget();
    bots_.forget();
  }
  activity_ = Activity::idle;
  if (state_.room.deleted) {
    if (job.request && job.request->client != nullptr)
      job.request->client->send(reply_message(job.request->id, allowed));
    return end_life(Life::gone);
  }
  answer(job.request.value_or(Request{}), allowed, news);
  work();
}

// The update goes out before the reply. A chore has no client to reply to.
void Table::answer(const Request& request, const MaybeRefusal& refusal, const News& news) {
  const std::string* token = command::new_token_in(request.command);
  if (token != nullptr && !refusal) audience_.grant(request.client, digest(*token), state_.room);
  if (refusal) ++services_.counters.refusals;

  follow_clock();
  if (!refusal || probe_store_at_) audience_.publish(scene(), news);
  if (request.client != nullptr) request.client->send(reply_message(request.id, refusal));
}

void Table::follow_clock() {
  const bool held = probe_store_at_ || life_ == Life::opening || life_ == Life::halting;
  clock_.follow(state_, services_.loop.now(), held);
}

Audience::Scene Table::scene() const {
  return {code_, state_, services_.games, clock_.view(state_, services_.loop.now())};
}

}  // namespace railhead
