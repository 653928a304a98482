#pragma once

#include <fmt/format.h>

#include <deque>

#include "support/expect.hpp"
#include "support/games.hpp"
#include "support/phone.hpp"

namespace railhead::test {

using namespace std::chrono_literals;

/// What this phone would do next in a game of Totems, or nothing.
inline std::string totems_move(const Phone& phone) {
  const json::value can = phone.own("/can");
  if (!can.is_array() || can.get_array().empty()) return "";
  const std::string verb(can.get_array().back().as_string());
  if (verb == "turn_table") {
    return wire::object("type", verb, "table", phone.own("/turns/0/table").as_int64(), "quarters",
                        phone.own("/turns/0/quarters").as_int64());
  }
  if (verb == "move")
    return wire::object("type", verb, "to", phone.at("/view/moves/0/path").as_array().back().as_int64());
  if (verb == "discard")
    return fmt::format(R"({{"type":"discard","card":{}}})", wire::serialize(phone.own("/discards/0")));
  return wire::object("type", verb);
}

/// People at a new table on one server. The first is the host.
class Party {
 public:
  Party(std::string_view game, int people, bool shared = false, const Games& all = games())
      : world(all), server(std::make_unique<FakeServer>(world, shared)), code(server->create_table(game)) {
    for (int number = 0; number < people; ++number) EXPECT_EQ(add_phone().join(*server), "ok");
  }

  Phone& add_phone() { return phones.emplace_back(world, code, fmt::format("Player {}", phones.size())); }
  Phone& watcher() {
    add_phone().connect(*server);
    wait(10ms);
    return phones.back();
  }
  Phone& operator[](std::size_t number) { return phones.at(number); }
  void wait(Millis time) { world.run_for(time); }

  Party& start(std::string_view options = "{}") {
    EXPECT_EQ(phones[0].tell("set_options", fmt::format(R"("options":{})", options)), "ok");
    EXPECT_EQ(phones[0].tell("start"), "ok");
    return *this;
  }

  /// Kills the server, starts another, and reconnects everyone.
  void restart() {
    for (Phone& phone : phones) phone.forget_server();
    server = std::make_unique<FakeServer>(world);
    for (Phone& phone : phones) phone.connect(*server);
    wait(100ms);
  }

  /// Seat 0 drives, and writes an association that the referee only doubts.
  void give_first_clue() {
    EXPECT_EQ(phones[0].act(R"({"type":"volunteer"})"), "ok");
    const std::string initial(phones[0].own("/cells/0/letter").as_string());
    EXPECT_EQ(phones[0].act(wire::object("type", "associate", "cell", 0, "word", initial + "amoly", "anyway", true)),
              "ok");
  }

  void finish_totems() {
    for (int steps = 0; phones[0].text_at("/table/stage") == "playing"; ++steps) {
      ASSERT_LT(steps, 5000);
      for (Phone& phone : phones) {
        if (const std::string move = totems_move(phone); !move.empty()) phone.act(move);
      }
      wait(200ms);
    }
  }

  World world;
  std::unique_ptr<FakeServer> server;
  std::string code;
  std::unique_ptr<FakeServer> second;  ///< For tests of two nodes.
  std::deque<Phone> phones;
};

inline std::string member(const Phone& phone) { return fmt::format(R"("member":{})", phone.member()); }

/// Ten words that begin with C and have neither M nor Y.
inline constexpr std::string_view c_words =
    "castle\ncandle\ncircus\ncarrot\ncoffee\ncactus\ncloud\ncrown\ncoral\nchair\n";

inline void share_deck(Party& party, std::string_view words) {
  party.world.store.delete_creation("DECK2345", "maker");
  party.world.store.add_creation({"DECK2345", "maker", "brain-train-deck", std::string(words)});
}

}  // namespace railhead::test
