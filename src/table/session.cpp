#include "table/session.hpp"

#include "core/platform.hpp"

namespace railhead {
namespace {

constexpr std::size_t most_held_back = 32;

}  // namespace

Session::Session(Directory& directory, Client& client, std::string address)
    : directory_(directory), client_(client), address_(std::move(address)) {}

void Session::end() {
  if (const auto table = std::exchange(table_, nullptr)) table->disconnect(client_);
}

void Session::receive(std::string_view text) {
  const bool in_time = messages_.take(limits::messages, directory_.services().loop.now());
  try {
    const json::value sent = wire::parse(text);
    const auto type = wire::read_member<std::string>(sent, "type");
    if (type == "ping")
      return client_.send(in_time ? wire::to_message(message::Pong{}) : error_message(refuse("too_fast")));
    if (type == "hello") return greet(sent);

    std::string id = wire::read<message::Numbered>(sent).id;
    if (id.empty() || id.size() > limits::id_bytes) throw BadInput("id: expected 1 to 64 characters");
    if (!in_time) return client_.send(reply_message(id, refuse("too_fast")));
    if (type == "log") return send_log(id);
    if (type == "older_games") return send_older_games(id);
    if (type == "react") return client_.send(reply_message(id, react(sent)));
    submit(std::move(id), sent, text.size());
  } catch (const BadInput& error) {
    client_.send(error_message(bad_message(error.what())));
  }
}

void Session::greet(const json::value& sent) {
  if (greeted_) throw BadInput("a connection says hello once");
  if (wire::read_member<int>(sent, "protocol") != protocol_version) {
    return turn_away(refuse("unsupported_protocol").with("supported", protocol_version));
  }
  const auto hello = wire::read<message::Hello>(sent);
  if (std::ssize(hello.tokens) > limits::members) throw BadInput("tokens: the list is too long");
  greeted_ = true;
  shows_reactions_ = hello.reactions.value_or(false);
  if (hello.deflate.value_or(false)) client_.deflate_large_messages();
  Knock knock{hello.table, address_, hello.tokens, hello.invitation, hello.key};
  for (std::string& token : knock.tokens) token = digest(token);
  directory_.find(knock, [weak = weak_from_this(), tokens = knock.tokens](auto found) {
    if (const auto self = weak.lock()) self->arrive(std::move(found), tokens);
  });
}

void Session::arrive(std::variant<std::shared_ptr<Table>, Refusal> found, const std::vector<std::string>& tokens) {
  if (const auto* refusal = std::get_if<Refusal>(&found)) return turn_away(*refusal);
  auto& table = std::get<std::shared_ptr<Table>>(found);
  if (const auto refusal = table->connect(client_, tokens)) return turn_away(*refusal);
  if (shows_reactions_) table->show_reactions_on(client_);
  table_ = std::move(table);
  deliver();
}

void Session::submit(std::string id, const json::value& message, std::size_t bytes) {
  command::Command command;
  try {
    command = wire::read<command::Command>(message);
  } catch (const BadInput& error) {
    return client_.send(reply_message(id, bad_message(error.what())));
  }
  if (!greeted_) return client_.send(reply_message(id, refuse("hello_first")));
  std::size_t waiting_bytes = bytes;
  for (const Waiting& earlier : waiting_) waiting_bytes += earlier.bytes;
  if (waiting_.size() >= most_held_back || waiting_bytes > limits::waiting_bytes)
    return client_.send(reply_message(id, refuse("too_fast")));
  waiting_.push_back({std::move(id), std::move(command), bytes});
  deliver();
}

MaybeRefusal Session::react(const json::value& sent) {
  if (!table_) return refuse("hello_first");
  if (!reactions_.take(limits::reactions, directory_.services().loop.now())) return refuse("too_fast");
  try {
    return table_->react(client_, wire::read<message::React>(sent).reaction);
  } catch (const BadInput& error) {
    return bad_message(error.what());
  }
}

void Session::send_log(const std::string& id) {
  if (!table_) return client_.send(reply_message(id, refuse("hello_first")));
  if (!directory_.quotas().take(address_, limits::logs)) return client_.send(reply_message(id, refuse("too_fast")));

  const auto send = [weak = weak_from_this()](const std::string& text) {
    if (const auto self = weak.lock()) self->client_.send(text);
  };
  const auto read = [&services = directory_.services(), code = table_->code(), id, send](const FairQueue::Turn& turn) {
    services.journal.read(code, 0, [&services, id, send, turn](std::optional<std::vector<JournalRow>> rows) {
      if (!rows) return send(reply_message(id, refuse("storage_failed")));
      services.archivists.compute(
          [&games = services.games, id, all = std::move(*rows)] {
            return wire::to_message(message::Reply{.id = id, .ok = true, .log = log_of(games, all)});
          },
          [id, send, turn](std::optional<std::string> reply) {
            send(std::move(reply).value_or(reply_message(id, refuse("server_busy"))));
          });
    });
  };
  if (!directory_.readings().add(address_ + " logs", read)) send(reply_message(id, refuse("server_busy")));
}

void Session::send_older_games(const std::string& id) {
  if (!table_) return client_.send(reply_message(id, refuse("hello_first")));
  read_older_games([this, id](std::variant<std::vector<PastGame>, Refusal> games) {
    if (const auto* refusal = std::get_if<Refusal>(&games)) return client_.send(reply_message(id, *refusal));
    client_.send(wire::to_message(message::Reply{.id = id, .ok = true, .games = std::move(std::get<0>(games))}));
  });
}

// The answer comes only while this session lives.
void Session::read_older_games(const Answer<std::vector<PastGame>>& answer) {
  if (!directory_.quotas().take(address_, limits::logs)) return answer(refuse("too_fast"));
  directory_.services().journal.ask(
      [code = table_->code()](Store& store) {
        std::vector<PastGame> games;
        for (const StoredGame& game : store.older_games(code))
          games.push_back(wire::read<PastGame>(wire::parse(game.text)));
        return games;
      },
      [weak = weak_from_this(), answer](std::optional<std::vector<PastGame>> games) {
        if (weak.expired()) return;
        if (!games) return answer(refuse("storage_failed"));
        answer(std::move(*games));
      });
}

void Session::deliver() {
  while (table_ && !loading_ && !waiting_.empty()) {
    if (begin_loading()) return;
    Waiting next = std::move(waiting_.front());
    waiting_.pop_front();
    if (const auto refusal = charge_storage(next.command, next.bytes)) {
      client_.send(reply_message(next.id, refusal));
    } else {
      table_->submit(client_, std::move(next.id), std::move(next.command));
    }
  }
}

bool Session::begin_loading() {
  command::Command& next = waiting_.front().command;
  std::optional<std::vector<PastGame>>* older = nullptr;
  if (auto* game = std::get_if<command::DeleteGame>(&next)) older = &game->older;
  if (auto* table = std::get_if<command::DeleteTable>(&next)) older = &table->older;
  if (older != nullptr && !*older) {
    loading_ = true;
    read_older_games([this, older](std::variant<std::vector<PastGame>, Refusal> games) {
      if (auto* found = std::get_if<0>(&games)) *older = std::move(*found);
      end_loading(std::get_if<Refusal>(&games));
    });
    return true;
  }

  auto* use = std::get_if<command::UseContent>(&next);
  if (use == nullptr || !use->content.kind.empty()) return false;
  loading_ = true;
  const auto take = [weak = weak_from_this(), use](std::variant<Content, Refusal> content) {
    const auto self = weak.lock();
    if (!self) return;
    if (auto* found = std::get_if<Content>(&content)) use->content = std::move(*found);
    self->end_loading(std::get_if<Refusal>(&content));
  };
  if (directory_.quotas().take(address_, limits::checks)) {
    directory_.services().creations.load(use->code, address_, take);
  } else {
    take(refuse("too_fast"));
  }
  return true;
}

void Session::end_loading(const Refusal* refusal) {
  if (refusal != nullptr) {
    client_.send(reply_message(waiting_.front().id, *refusal));
    waiting_.pop_front();
  }
  loading_ = false;
  deliver();
}

// An ordinary game is paid for when it starts, so none is stopped half way. Whatever frees space is always allowed.
MaybeRefusal Session::charge_storage(const command::Command& command, std::size_t bytes) {
  const bool long_journal = table_->journal_bytes() > limits::usual_game_bytes;
  const Overloaded stored_bytes{
      [](const command::Start&) { return std::size_t{limits::game_kib} << 10U; },
      [](const command::UseContent& use) { return use.content.body.text.size(); },
      [](const command::EndGame&) { return std::size_t{0}; },
      [](const command::DeleteGame&) { return std::size_t{0}; },
      [](const command::DeleteTable&) { return std::size_t{0}; },
      [&](const command::Act&) { return long_journal ? bytes : 0; },
      [&](const command::Chat&) { return long_journal ? bytes : 0; },
      [&](const auto&) { return long_journal ? bytes + limits::member_bytes * table_->room().members.size() : 0; },
  };
  const std::size_t charged = std::visit(stored_bytes, command);
  return charged == 0 ? allowed : directory_.quotas().take_storage(address_, charged);
}

void Session::turn_away(const Refusal& why) {
  client_.send(error_message(why));
  client_.close();
}

}  // namespace railhead
