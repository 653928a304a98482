// Tables under a storm of dropped, repeated and delayed messages, failed commits, freezes and crashes.
// To repeat a failure: RAILHEAD_SEED=17 build/table-tests --gtest_filter=Storm.*
#include <set>

#include "table/fixture.hpp"

namespace railhead::test {

class Storm {
 public:
  Storm(std::string_view game, std::uint64_t seed)
      : world_(games(), seed), totems_(game == "totems"), shared_(seed % 2 == 1), servers_(shared_ ? 3 : 1) {
    for (auto& server : servers_) server = std::make_unique<FakeServer>(world_, shared_);
    code_ = servers_[0]->create_table(game);
    for (const char* name : {"Ann", "Bob", "Cat"}) {
      Player& player = players_.emplace_back(world_, code_, name);
      player.phone.join(any_server());
      player.phone.on_message = [this](const json::object& message) { witness(message); };
    }
    if (totems_) {
      players_[0].phone.tell("set_options", R"("options":{"board":"frontier"})");
      players_[0].phone.tell("add_bot", R"("level":"normal")");
    } else {
      players_[0].phone.tell("set_options",
                             R"("options":{"hourglass":true,"hourglass_seconds":15,"gears":7,"hints":2})");
    }
    players_[0].phone.tell("start");
  }

  void blow() {
    world_.mishaps = {.failed_commits = 3,
                      .lost_acknowledgements = 3,
                      .failed_reads = 5,
                      .lost_notifications = 20,
                      .longest_delay_ms = 60};
    for (int tick = 0; !over(); ++tick) {
      ASSERT_LT(tick, 50'000) << "the game is stuck";
      make_trouble();
      for (Player& player : players_) play(player);
      world_.run_for(Millis{world_.chance.between(1, 300)});
    }
    world_.mishaps = {};
    world_.run_for(10s);
  }

  /// Adds the types of the game's events to `happened`.
  void check(std::set<std::string>& happened) {
    std::set<std::string> keys;
    std::set<std::string> views{"null"};
    TableState state;
    for (const JournalRow& row : world_.store.history(code_)) {
      ASSERT_TRUE(row.action.empty() || keys.insert(row.action).second) << "an action happened twice";
      for (const RawJson& event : state.take_in(games(), {&row, 1}).events) {
        const json::value read = event.parsed();
        happened.insert(std::string(read.at(read.as_object().contains("how") ? "how" : "type").as_string()));
      }
      if (state.match) views.insert(state.match->view(state.room.attendance()).text);
    }
    EXPECT_GT(acknowledged_.size(), totems_ ? 50U : 5U);
    for (const std::string& key : acknowledged_) ASSERT_TRUE(keys.contains(key)) << "an acknowledged action is lost";
    for (const std::string& view : shown_) ASSERT_TRUE(views.contains(view)) << "shown but not stored: " << view;
    EXPECT_EQ(state.room.history.size(), 1U);

    for (Player& player : players_) {
      if (player.phone.connected_to(nullptr)) player.phone.connect(any_server());
      world_.run_for(1s);
      EXPECT_EQ(player.phone.text_at("/view"),
                state.match->view(TableState::restore(games(), world_.store.journal(code_, 0)).room.attendance()).text);
    }
  }

 private:
  struct Player {
    Player(World& world, const std::string& code, const char* name) : phone(world, code, name) {}
    Phone phone;
    std::string unanswered;
  };

  std::string next_move(const Phone& phone) {
    if (totems_) return totems_move(phone);
    std::vector<std::string> cards;
    for (const Player& player : players_) {
      if (const json::value card = player.phone.own("/card"); card.is_string()) cards.emplace_back(card.get_string());
    }
    cards.emplace_back("wrong");
    return brain_train_move(phone, world_.chance, cards);
  }

  FakeServer& any_server() { return *world_.chance.pick(servers_); }
  bool over() const {
    return std::ranges::all_of(players_, [](const Player& one) { return one.phone.text_at("/table/stage") == "over"; });
  }
  bool rarely(int in_a_thousand) { return world_.chance.below(1000) < in_a_thousand; }

  void witness(const json::object& message) {
    if (message.contains("view")) shown_.insert(wire::serialize(message.at("view")));
    turned_away_ = turned_away_ || message.at("type") == "error" || message.at("type") == "released";
  }

  void make_trouble() {
    auto& server = servers_[static_cast<std::size_t>(world_.chance.below(static_cast<int>(servers_.size())))];
    if (rarely(2)) server->freeze(Millis{world_.chance.between(1, 8000)});
    if (rarely(3)) {
      for (Player& player : players_) {
        if (player.phone.connected_to(server.get())) player.phone.forget_server();
      }
      server = std::make_unique<FakeServer>(world_, shared_);
    }
    const bool everyone = std::exchange(turned_away_, false);
    for (Player& player : players_) {
      if (everyone || rarely(8)) player.phone.hang_up();
    }
  }

  // As the web client does, a phone sends a command again under the same id until it is answered.
  void play(Player& player) {
    Phone& phone = player.phone;
    if (phone.connected_to(nullptr)) {
      if (world_.chance.percent(20)) phone.connect(any_server());
      return;
    }
    if (!player.unanswered.empty()) {
      const json::value sent = wire::parse(player.unanswered);
      const auto id = wire::read_member<std::string>(sent, "id");
      const auto [first, last] = phone.replies.equal_range(id);
      if (std::any_of(first, last, [](const auto& reply) { return reply.second == "ok"; })) {
        acknowledged_.insert(command::action_key({}, command::Chat{MemberId{phone.member()}}, id));
      }
      if (first != last && world_.chance.percent(90)) {
        player.unanswered.clear();
      } else if (world_.chance.percent(30)) {
        phone.write(player.unanswered);
      }
    } else if (phone.text_at("/table/paused") == "restart") {
      player.unanswered = phone.command("resume");
    } else if (const std::string move = next_move(phone); !move.empty()) {
      player.unanswered = phone.action(move);
    }
  }

  World world_;
  bool totems_;
  bool shared_;
  std::vector<std::unique_ptr<FakeServer>> servers_;
  std::string code_;
  std::set<std::string> acknowledged_;
  std::set<std::string> shown_;
  bool turned_away_ = false;
  std::deque<Player> players_;
};

/// The types of the events that happened in all the storms, and how answers were given.
std::set<std::string> weather_storms(std::string_view game, int count) {
  const std::string chosen = platform::environment("RAILHEAD_SEED");
  const std::uint64_t first = chosen.empty() ? 0 : std::stoull(chosen);
  std::set<std::string> happened;
  for (std::uint64_t seed = first; seed < first + (chosen.empty() ? count : 1) && !testing::Test::HasFailure();
       ++seed) {
    SCOPED_TRACE("RAILHEAD_SEED=" + std::to_string(seed));
    Storm storm(game, seed);
    storm.blow();
    storm.check(happened);
  }
  return happened;
}

TEST(Storm, InTotemsEveryAcknowledgedActionIsStoredOnceAndNothingElseIsShown) {
  EXPECT_THAT(weather_storms("totems", runs(120)), Contains("won"));
}

TEST(Storm, SoTooThroughBrainTrainsClocksAndVotes) {
  EXPECT_THAT(weather_storms("brain-train", std::max(runs(60), 6)),
              testing::IsSupersetOf({"timed_out", "vote_closed", "hint_called", "game_ended"}));
}

}  // namespace railhead::test
