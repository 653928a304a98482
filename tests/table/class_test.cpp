// A teacher and a class.
#include <set>

#include "game/saved_game.hpp"
#include "table/fixture.hpp"

namespace railhead::test {

TEST(Teacher, TheyHostWithoutASeat) {
  Party party("brain-train", 0);
  EXPECT_EQ(party.add_phone().join(*party.server, R"("sit_out":true)"), "ok");
  for (int pupil = 0; pupil < 2; ++pupil) party.add_phone().join(*party.server);
  party.start();
  EXPECT_FALSE(party[0].seat());
  EXPECT_EQ(party[1].seat(), 0);
}

TEST(Teacher, TheyTurnTheChatOffAndARestartLeavesItOff) {
  Party party("brain-train", 2);
  EXPECT_EQ(party[1].tell("set_chat", R"("off":true)"), "host_only");
  EXPECT_EQ(party[0].tell("set_chat", R"("off":true)"), "ok");
  party.restart();
  EXPECT_EQ(party[1].tell("chat", R"("text":"psst")"), "chat_off");
  party[0].tell("set_chat", R"("off":false)");
  EXPECT_EQ(party[1].tell("chat", R"("text":"psst")"), "ok");
}

TEST(Teacher, ANameThatTheyGiveStays) {
  Party party("brain-train", 3);
  const std::string rename = member(party[1]) + R"(,"name":"Ann")";
  EXPECT_EQ(party[2].tell("rename", rename), "host_only");
  EXPECT_EQ(party[0].tell("rename", rename), "ok");
  EXPECT_EQ(party[2].text_at("/table/members/1/name"), "Ann");
  EXPECT_EQ(party[1].tell("rename", R"("name":"Boss")"), "named_by_host");
}

/// The driver's association is doubted, everyone else proposes the card, and the last of them sends it.
void guess_as_a_class(Party& party, Phone& driver) {
  const std::string card(driver.own("/card").as_string());
  const std::string initial(driver.own("/cells/0/letter").as_string());
  EXPECT_EQ(driver.act(wire::object("type", "associate", "cell", 0, "word", initial + "amoly", "anyway", true)), "ok");
  Phone* last = nullptr;
  for (Phone& pupil : party.phones) {
    if (&pupil == &driver) continue;
    EXPECT_EQ(pupil.act(wire::object("type", "propose", "word", card)), "ok");
    EXPECT_LT(pupil.received.at(pupil.received.size() - 2).size(), 3000U);
    last = &pupil;
  }
  EXPECT_EQ(last->act(wire::object("type", "answer", "word", card)), "ok");
  party.wait(9s);
}

TEST(ClassOfForty, AllDriveBeforeAnyoneDrivesAgainWithADeckOfTen) {
  Party party("brain-train", 40);
  share_deck(party, c_words);
  party[0].tell("use_content", R"("code":"DECK2345")");
  party.world.store.add_creation({"PATH2345", "maker", "brain-train-path", R"(format = 1
kind = "brain-train-path"
name = { en = "Short" }
mode = "cooperative"
side = "normal"
stations = [
  { when = "start", effect = "limit_attempts", number = 3 },
  { when = "start", effect = "limit_attempts", number = 3 },
]
)"});
  EXPECT_EQ(party[0].tell("use_content", R"("code":"PATH2345")"), "ok");

  std::set<std::int64_t> drivers;
  for (int game = 0; game < 2; ++game) {
    party.start();
    for (Phone& pupil : party.phones) {
      if (contains(pupil.own("/can").as_array(), "volunteer")) pupil.act(R"({"type":"volunteer"})");
    }
    for (int route = 0; route < 2; ++route) {
      const std::int64_t driver = party[0].at("/view/route/driver").as_int64();
      drivers.insert(driver);
      guess_as_a_class(party, party[static_cast<std::size_t>(driver)]);
    }
    EXPECT_EQ(party[0].text_at("/table/stage"), "over");
    party.restart();
  }
  EXPECT_EQ(drivers.size(), 4U);
  EXPECT_LT(wire::parse(replay_frames(games(), party.saved_game())).at("frames").as_array().size(), 20U);
}

TEST(HouseRule, ADeckRecordsItAndTheLobbyAndTheRowShowIt) {
  Party party("brain-train", 2);
  share_deck(party, fmt::format("# letters = 3-14\n{}cat\nchlorophyll\n", c_words));
  party[0].tell("use_content", R"("code":"DECK2345")");
  EXPECT_EQ(party[1].text_at("/table/preview/house_rule"), R"({"shortest":3,"longest":11})");
  party.start()[0].act(R"({"type":"volunteer"})");
  EXPECT_EQ(party[1].at("/view/route/cells").as_array().size(), 11U);
}

TEST(HouseRule, AStationsFourthCellBecomesTheThirdWhenACardHasOnlyThree) {
  Party party("brain-train", 2);
  share_deck(party, fmt::format("# letters = 3-7\n{}cat\n", c_words));
  party.world.store.add_creation({"PATH2345", "maker", "brain-train-path", R"(format = 1
kind = "brain-train-path"
name = { en = "Fourth" }
mode = "cooperative"
side = "normal"
stations = [{ when = "start", effect = "open_cell", number = 4 }]
)"});
  EXPECT_EQ(party[0].tell("use_content", R"("code":"PATH2345")"), "ok");
  party[0].tell("use_content", R"("code":"DECK2345")");
  EXPECT_EQ(party.start()[1].at("/setup/path/stations/0/number"), 3);
}

}  // namespace railhead::test
