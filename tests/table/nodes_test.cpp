// One table on two nodes.
#include "table/fixture.hpp"

namespace railhead::test {

/// The host is on the first node, which has the lease, and the guest on the second.
class TwoNodes : public testing::Test, public Party {
 protected:
  TwoNodes() : Party("brain-train", 1, true) {
    second = std::make_unique<FakeServer>(world, true);
    wait(2s);
    add_phone().join(*second);
    wait(2s);
  }

  void start_the_sand() {
    start(R"({"hourglass":true})").give_first_clue();
    wait(10ms);
  }
};

TEST_F(TwoNodes, EachSeesWhatTheOtherWritesEvenWithNoNotifications) {
  world.mishaps.lost_notifications = 100;
  phones[1].tell("chat", R"("text":"hello")");
  wait(1100ms);
  EXPECT_EQ(phones[0].text_at("/chat/0/text"), "hello");
}

TEST_F(TwoNodes, NeitherMarksTheOthersPlayerAsGone) {
  const std::size_t rows = world.store.history(code).size();
  wait(5min);
  EXPECT_EQ(world.store.history(code).size(), rows);
  EXPECT_EQ(phones[0].at("/table/members/1/connected"), true);
}

TEST_F(TwoNodes, TheSandRunsOutOnce) {
  start_the_sand();
  wait(59s);
  EXPECT_EQ(phones[1].text_at("/view/phase"), "guessing");
  wait(2s);
  EXPECT_EQ(phones[1].at("/view/route/attempt"), 2);
}

TEST_F(TwoNodes, WhenOneDiesTheOtherRunsTheClockAndNoticesWhoIsGone) {
  start_the_sand();
  phones[0].forget_server();
  server.reset();
  wait(9s);
  EXPECT_EQ(phones[1].at("/table/members/0/connected"), false);
  wait(52s);
  EXPECT_EQ(phones[1].at("/view/route/attempt"), 2);
}

TEST_F(TwoNodes, OneThatThawsLateWritesNothingOfItsOwnOldView) {
  start_the_sand();
  server->freeze(2min);
  phones[0].connect(*second);
  wait(5s);
  phones[0].tell("pause");
  wait(3min);
  phones[0].tell("resume");
  wait(10s);
  EXPECT_EQ(phones[1].text_at("/view/phase"), "guessing");
  EXPECT_EQ(phones[1].at("/view/route/attempt"), 1);
}

TEST_F(TwoNodes, TheNewestConnectionHasTheSeatOnWhicheverNode) {
  Phone& other = add_phone();
  other.token = phones[0].token;
  other.connect(*second);
  wait(1s);
  EXPECT_EQ(phones[0].text_at("/why"), "replaced");
  EXPECT_EQ(other.tell("lock", R"("locked":true)"), "ok");
}

TEST_F(TwoNodes, EitherAcceptsTheOthersRecoveryKey) {
  EXPECT_EQ(phones[1].tell("claim_host", R"("key":"0123")"), "wrong_key");
  EXPECT_EQ(phones[1].tell("claim_host", fmt::format(R"("key":"{}")", server->recovery_key)), "ok");
}

}  // namespace railhead::test
