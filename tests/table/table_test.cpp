#include "game/saved_game.hpp"
#include "table/fixture.hpp"

namespace railhead::test {

TEST(Table, NothingIsShownOrAcknowledgedBeforeItIsStored) {
  Party party("totems", 2);
  const std::size_t rows = party.world.store.history(party.code).size();
  int messages = 0;
  const auto expect_stored = [&](const json::object&) {
    ++messages;
    EXPECT_EQ(party.world.store.history(party.code).size(), rows + 1);
  };
  party[0].on_message = party[1].on_message = expect_stored;
  party[0].tell("chat", R"("text":"hello")");
  EXPECT_EQ(messages, 3);
}

TEST(Table, ACommandSentAgainHappensOnceEvenAcrossARestart) {
  Party party("totems", 2);
  const std::string command = party[0].command("add_bot", R"("level":"normal")");
  EXPECT_EQ(party[0].ask(command), "ok");
  EXPECT_EQ(party[0].ask(command), "ok");
  party.restart();
  EXPECT_EQ(party[0].ask(command), "ok");
  EXPECT_EQ(party[0].at("/table/members").as_array().size(), 3U);
}

TEST(Table, ADoubleTapHasOneOutcomeAndTwoAnswers) {
  Party party("totems", 2);
  Phone& mover = party.start()[party[0].at("/view/mover") == 0 ? 0 : 1];
  const std::string first = mover.action(R"({"type":"roll"})");
  const std::string second = mover.action(R"({"type":"roll"})");
  mover.write(first);
  EXPECT_EQ(mover.ask(second), "stale");
  EXPECT_EQ(mover.text_at("/view/phase"), "move");
}

TEST(Table, AnAnswerThatComesAfterTheTimeOutIsRefused) {
  Party party("brain-train", 2);
  party.start(R"({"hourglass":true})").give_first_clue();
  const std::string late = party[1].action(R"({"type":"pass"})");
  party.wait(60s);
  EXPECT_EQ(party[1].ask(late), "stale");
  EXPECT_EQ(party[1].at("/view/route/attempt"), 2);
}

TEST(Table, WatchersOtherSeatsAndGuestsChangeNothing) {
  Party party("brain-train", 2);
  Phone& watcher = party.start().watcher();
  const std::size_t rows = party.world.store.history(party.code).size();
  EXPECT_EQ(watcher.act(R"({"type":"volunteer"})"), "not_your_seat");
  EXPECT_EQ(party[1].ask(party[0].action(R"({"type":"volunteer"})")), "not_your_seat");
  EXPECT_EQ(party[1].ask(party[0].command("end_game")), "not_your_seat");
  for (const char* type : {"start", "pause", "end_game", "lock", "remove", "hand_over", "reassign", "add_bot",
                           "arrange", "choose_game", "set_options", "set_turn_clock", "delete_game", "drop_content"}) {
    EXPECT_EQ(
        party[1].tell(
            type, R"("member":1,"to":2,"level":"easy","game":"totems","options":{},"seconds":0,"replay":"","kind":"")"),
        "host_only")
        << type;
  }
  EXPECT_EQ(party.world.store.history(party.code).size(), rows);
  EXPECT_EQ(watcher.text_at("/seats"), "{}");
}

TEST(Table, TheJournalHoldsNoToken) {
  Party party("totems", 2);
  for (const JournalRow& row : party.world.store.history(party.code))
    EXPECT_THAT(row.body + row.action, Not(HasSubstr(party[0].token)));
}

TEST(Table, ASeatsNewConnectionReplacesTheOldAtOnce) {
  Party party("brain-train", 2);
  Phone& other = party.start().add_phone();
  const json::value card = party[1].own("/card");
  other.token = party[1].token;
  other.connect(*party.server);
  EXPECT_EQ(other.own("/card"), card);
  EXPECT_EQ(party[1].text_at("/why"), "replaced");
  EXPECT_EQ(party[1].tell("chat", R"("text":"still here?")"), "not_your_seat");
}

TEST(Table, APhoneThatSleptForHalfAnHourHasItsSeatAndCard) {
  Party party("brain-train", 2);
  const json::value card = party.start()[1].own("/card");
  party[0].hang_up();
  party[1].hang_up();
  party.wait(30min);
  EXPECT_EQ(party.server->directory().open_tables(), 0U) << "an idle table leaves memory";
  party[1].connect(*party.server);
  party.wait(1s);
  EXPECT_EQ(party[1].own("/card"), card);
}

TEST(Table, ARunningHourglassComesBackPausedAndAnyPlayerResumesIt) {
  Party party("brain-train", 2);
  party.start(R"({"hourglass":true})").give_first_clue();
  party.wait(20s);
  party.server->directory().halt();
  party.wait(1s);
  party.restart();
  party.wait(5min);
  EXPECT_EQ(party[1].text_at("/table/paused"), "restart");
  EXPECT_EQ(party[1].tell("resume"), "ok");
  EXPECT_NEAR(party[1].at("/clock/left_ms").to_number<double>(), 40'000, 100);
}

TEST(Table, ARestartKeepsHandsAndPacks) {
  Party party("totems", 3);
  party.start();
  for (int steps = 0; steps < 90; ++steps) {
    Phone& phone = party[static_cast<std::size_t>(steps % 3)];
    if (const std::string move = totems_move(phone); !move.empty()) phone.act(move);
  }
  const json::value view = party[2].at("/view");
  const json::value hand = party[2].own("/hand");
  party.restart();
  EXPECT_EQ(party[2].at("/view"), view);
  EXPECT_EQ(party[2].own("/hand"), hand);
}

TEST(Table, WhileTheStoreFailsActionsAreRefusedAndTheSandStands) {
  Party party("brain-train", 2);
  party.start(R"({"hourglass":true})").give_first_clue();
  party.world.mishaps.failed_commits = 100;
  EXPECT_EQ(party[1].act(R"({"type":"pass"})"), "storage_failed");
  party.wait(5min);
  party.world.mishaps.failed_commits = 0;
  party.wait(2s);
  EXPECT_EQ(party[1].at("/view/route/attempt"), 1);
  EXPECT_EQ(party[1].act(R"({"type":"pass"})"), "ok");
}

TEST(Table, ACommitWhoseAcknowledgementIsLostIsFoundInTheJournal) {
  Party party("totems", 2);
  party.world.mishaps.lost_acknowledgements = 100;
  EXPECT_EQ(party[0].tell("add_bot", R"("level":"normal")"), "ok");
  EXPECT_EQ(party[1].at("/table/members").as_array().size(), 3U);
}

TEST(Table, OneDamagedTableDoesNotStopAnother) {
  Party party("totems", 2);
  party.start().world.store.history(party.code).back().body = "{\"at\":";
  party.restart();
  EXPECT_EQ(party[0].text_at("/error/code"), "table_damaged");
  EXPECT_EQ(Phone(party.world, party.server->create_table("totems"), "Eve").join(*party.server), "ok");
}

TEST(Table, SoDoOptionsThatNoLongerMakeSense) {
  Party party("totems", 2);
  party[0].tell("set_options", R"("options":{"one_die_home":true})");
  std::string& body = party.world.store.history(party.code).back().body;
  body.replace(body.find("[0,1,0,1]"), 2, "[2");
  party.restart();
  EXPECT_EQ(party[0].text_at("/error/code"), "table_damaged");
}

TEST(Table, InAGameHostingNeverFallsToAStranger) {
  Party party("totems", 2);
  party.start()[1].hang_up();
  party.wait(5s);
  party[0].tell("leave");
  Phone& stranger = party.add_phone();
  stranger.join(*party.server);
  EXPECT_EQ(stranger.tell("reassign", fmt::format(R"({},"to":{})", member(party[1]), stranger.member())), "host_only");
  EXPECT_EQ(stranger.join(*party.server, fmt::format(R"("key":"{}")", party.server->recovery_key)), "ok");
  EXPECT_EQ(stranger.at("/table/host"), stranger.member()) << "but the recovery key takes it";
}

TEST(Table, AnIdBelongsToAPersonNotToTheSeatThatTheyHad) {
  Party party("brain-train", 2);
  const std::string volunteer = R"({"type":"act","id":"mine","seat":0,"prompt":0,"action":{"type":"volunteer"}})";
  party.start()[0].ask(volunteer);
  party[0].tell("end_game");
  party[0].tell("arrange", R"("order":[2,1])");
  party.start()[1].ask(volunteer);
  EXPECT_EQ(party[1].text_at("/view/phase"), "association");
}

TEST(Table, ItsJournalIsBoundedInTheLobbyAndInAGame) {
  Party party("totems", 2);
  const std::string line = fmt::format(R"("text":"{}")", std::string(limits::chat_letters, 'x'));
  for (int lines = 0; lines < 600; ++lines) {
    party[0].tell("chat", line);
    party.wait(20ms);
  }
  EXPECT_LT(party.world.store.journal(party.code, 0).size(), 300U);

  party.start()[0].tell("chat", line);
  party.world.store.history(party.code).back().body.append(limits::game_bytes, ' ');
  party.restart();
  EXPECT_EQ(party[0].tell("chat", line), "game_too_long");
  EXPECT_EQ(party[0].tell("end_game"), "ok");
  EXPECT_EQ(party[0].tell("chat", line), "ok");
}

TEST(Table, WhoeverVanishesAtWhateverPointTheGameStillEnds) {
  for (int steps = 0; steps < runs(120); steps += 7) {
    Party party("totems", 3);
    party[0].tell("set_turn_clock", R"("seconds":15)");
    party.start();
    for (int step = 0; step < 3 * steps; ++step) {
      Phone& phone = party[static_cast<std::size_t>(step % 3)];
      if (const std::string move = totems_move(phone); !move.empty()) phone.act(move);
    }
    party.phones.pop_back();
    party.finish_totems();
    EXPECT_EQ(party[0].text_at("/table/stage"), "over");
  }
}

TEST(Table, AFinishedGameIsSavedWithNoTokenChatOrCodeAndCanBeDeleted) {
  Party party("totems", 2);
  party.start()[0].tell("chat", R"("text":"a private joke")");
  party.finish_totems();
  const std::string id = party[0].text_at("/table/history/0/replay");
  const std::string saved = party.world.store.saved_game(id).value();
  EXPECT_THAT(replay_story(games(), saved), HasSubstr("is home, and wins."));
  EXPECT_EQ(wire::parse(replay_frames(games(), saved)).at("frames").as_array().back().at("view"), party[0].at("/view"));
  for (const std::string& secret : {'"' + party.code + '"', std::string("private joke"), std::string("token")})
    EXPECT_THAT(saved, Not(HasSubstr(secret)));

  EXPECT_EQ(party[0].tell("delete_game", fmt::format(R"("replay":"{}")", id)), "ok");
  EXPECT_FALSE(party.world.store.saved_game(id));
}

TEST(Table, PastTheLimitOnStoredBytesNoTableIsMadeAndOldOnesPlayOn) {
  Party party("totems", 2);
  party.world.store.bytes = limits::stored_bytes + 1;
  party.wait(1min);
  std::string_view refused;
  party.server->directory().create("totems", "host", [&](auto made) { refused = std::get<Refusal>(made).code; });
  EXPECT_EQ(refused, "server_full");
  EXPECT_EQ(party[0].tell("start"), "ok");
}

}  // namespace railhead::test
