// Characters, reactions and the vote after a game.
#include <set>

#include "table/fixture.hpp"

namespace railhead::test {
namespace {

Phone& add_tv(Party& party) {
  Phone& tv = party.add_phone();
  tv.shows_reactions = true;
  tv.connect(*party.server);
  party.wait(10ms);
  return tv;
}

std::string react(Phone& phone, std::string_view reaction = "laugh") {
  return phone.tell("react", fmt::format(R"("reaction":"{}")", reaction));
}

}  // namespace

TEST(Characters, TwelveNewcomersAllLookDifferent) {
  Party party("brain-train", character_count);
  std::set<std::string> faces;
  for (int member = 0; member < character_count; ++member)
    faces.insert(party[0].text_at(fmt::format("/table/members/{}/character", member)));
  EXPECT_EQ(std::ssize(faces), character_count);
}

TEST(Characters, ANewcomerGetsTheirUsualOneUnlessItIsTaken) {
  Party party("totems", 0);
  party.add_phone().join(*party.server, R"("character":"owl")");
  party.add_phone().join(*party.server, R"("character":"owl")");
  EXPECT_EQ(party[1].text_at("/table/members/0/character"), "owl");
  EXPECT_EQ(party[1].text_at("/table/members/1/character"), "fox");
}

TEST(Characters, AChoiceOutlastsARestart) {
  Party party("totems", 2);
  EXPECT_EQ(party[1].tell("pick_character", R"("character":"dragon")"), "bad_message");
  EXPECT_EQ(party[1].tell("pick_character", R"("character":"frog")"), "ok");
  party.restart();
  EXPECT_EQ(party[0].text_at("/table/members/1/character"), "frog");
}

TEST(Characters, TheDriverCannotSignalWithOne) {
  Party party("brain-train", 2);
  party.start().give_first_clue();
  EXPECT_EQ(party[0].tell("pick_character", R"("character":"cat")"), "must_stay_silent");
}

TEST(Reactions, TheyReachOnlyTheScreensThatAskedAndAreNotStored) {
  Party party("totems", 2);
  EXPECT_EQ(react(party[1]), "no_screen");
  Phone& tv = add_tv(party);
  const std::size_t heard_by_host = party[0].received.size();

  EXPECT_EQ(react(party[1], "wow"), "ok");
  EXPECT_EQ(tv.received.back(), R"({"type":"reacted","reaction":"wow","member":2})");
  EXPECT_EQ(react(party.watcher(), "heart"), "ok");
  EXPECT_EQ(tv.received.back(), R"({"type":"reacted","reaction":"heart","member":null})");
  EXPECT_EQ(party[0].received.size(), heard_by_host);
  EXPECT_EQ(react(party[1], "shrug"), "bad_message");
}

TEST(Reactions, TheDriverSendsNoneDuringARoute) {
  Party party("brain-train", 2);
  const Phone& tv = add_tv(party);
  party.start().give_first_clue();
  const std::size_t heard = tv.received.size();
  EXPECT_EQ(react(party[0]), "must_stay_silent");
  EXPECT_EQ(tv.received.size(), heard);
  EXPECT_EQ(react(party[1]), "ok");
}

TEST(Reactions, TheyAreOffWithTheChat) {
  Party party("totems", 2);
  add_tv(party);
  party[0].tell("set_chat", R"("off":true)");
  EXPECT_EQ(react(party[1]), "chat_off");
}

TEST(Reactions, OneSenderCannotFloodTheScreenNorUseUpAnothersShare) {
  Party party("totems", 2);
  add_tv(party);
  for (int sent = 0; sent < limits::reactions.burst; ++sent) EXPECT_EQ(react(party[0]), "ok");
  for (int sent = 0; sent < limits::table_reactions.burst; ++sent) EXPECT_EQ(react(party[0]), "too_fast");
  EXPECT_EQ(react(party[1]), "ok");
  party.wait(limits::reactions.each);
  EXPECT_EQ(react(party[0]), "ok");
}

TEST(Favourites, EachMemberHasOneVoteFromTheEndOfAGameToTheNext) {
  Party party("totems", 2);
  party.start();
  EXPECT_EQ(party[0].tell("favour", R"("choice":3)"), "not_now");
  party.finish_totems();
  EXPECT_EQ(party[1].tell("favour", R"("choice":-1)"), "bad_message");
  EXPECT_EQ(party[1].tell("favour", R"("choice":3)"), "ok");
  EXPECT_EQ(party[1].tell("favour", R"("choice":5)"), "ok");
  party.restart();
  EXPECT_EQ(party[0].text_at("/table/members/1/favourite"), "5");
  party[0].tell("start");
  EXPECT_EQ(party[0].text_at("/table/members/1/favourite"), "null");
}

}  // namespace railhead::test
