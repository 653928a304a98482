#include "brain_train/fixture.hpp"

namespace railhead::brain_train {

TEST(Route, TheRulebooksRoadIsGuessedOnTheThirdAttempt) {
  Ride game;
  game.start("дорога").clue(1, "движение").answer("дверь");
  EXPECT_EQ(game.cells(), "д______");
  game.clue(5, "гараж").answer("долг").clue(2, "окружная");
  EXPECT_EQ(game.cells(), "до__г__") << "only the chosen one of the two О opens";
  game.answer("дорога").score();
  EXPECT_EQ(game.state.gears, 3);
  EXPECT_EQ(game.station(), 1);
  EXPECT_EQ(game.driver(), 1);
}

TEST(Route, TheHostNamesTheFirstDriverOrSomeoneVolunteersButNeverABot) {
  Ride game(3);
  game.play.attendance = {.people = {seat(0), seat(1)}, .bots = {seat(2)}, .host = seat(0)};
  game.deal();
  EXPECT_EQ(game.by(1, NameDriver{seat(1)}), "host_only");
  EXPECT_EQ(game.by(2, Volunteer{}), "not_now");
  EXPECT_EQ(game.must(0, NameDriver{seat(2)}).driver(), 2);
  EXPECT_EQ(Ride(3).deal().must(1, Volunteer{}).driver(), 1);
}

TEST(Route, EveryoneReadsTheirOwnCardAndGuessersSeeSevenCells) {
  Ride game;
  game.start("луна");
  EXPECT_EQ(game.own(0).card, word("луна"));
  EXPECT_TRUE(game.own(1).card);
  EXPECT_THAT(game.own(1).cells, IsEmpty());
  EXPECT_EQ(game.cells(), "_______");
  EXPECT_FALSE(game.view().route->secret);
}

TEST(Route, AnAssociationIsOneNewWordOnItsClosedCellsLetter) {
  Ride game;
  game.start();
  EXPECT_EQ(game.try_clue(1, "гараж"), "wrong_first_letter");
  EXPECT_EQ(game.try_clue(1, "два слова"), "not_one_word");
  EXPECT_EQ(game.try_clue(1, ""), "word_empty");
  EXPECT_EQ(game.try_clue(7, "дом"), "no_such_cell");
  EXPECT_EQ(game.by(1, Associate{Cell{0}, word("дом")}), "driver_only");
  game.clue(2, "откуда-то").pass();
  EXPECT_EQ(game.try_clue(2, "объезд"), "already_open");
  EXPECT_EQ(game.try_clue(4, "откуда-то"), "already_on_board");
}

TEST(Route, YoIsYeButShortIIsNotI) {
  EXPECT_EQ(Ride().start("ёлка").clue(1, "ельник").cells(), "е______");
  EXPECT_EQ(Ride().start("енот").try_clue(1, "ёжик"), "allowed");
  EXPECT_EQ(Ride().start("чайка").try_clue(3, "ива"), "wrong_first_letter");
}

TEST(Route, ASoftSignOpensOnlyByALetterHint) {
  Ride game;
  EXPECT_EQ(game.start("соль").try_clue(4, "ь"), "begins_no_word");
  EXPECT_EQ(game.letter(4).cells(), "___ь___");
}

TEST(Route, WithOnlySuchLettersLeftOneOpensUnderAnyOpenLetter) {
  Ride game;
  game.hints(2).start("соль").letter(1).letter(2).clue(3, "лёд").pass();
  EXPECT_EQ(game.try_clue(4, "море"), "wrong_first_letter");
  EXPECT_EQ(game.clue(4, "суп").cells(), "соль___");
  game.pass().clue(0, "огурец");
  EXPECT_EQ(game.state.phase(), Phase::guessing) << "and with no cell left, none opens";
}

TEST(Route, ARuleThatNoKnownWordCanMeetIsWaived) {
  Ride game;
  game.rule({When::association, Condition::always, Effect::require, 0, Trait::vowel}).start("тьмы");
  EXPECT_TRUE(game.own(0).waived);
  EXPECT_TRUE(game.clue(1, "тень").route().associations[0].waived);
}

TEST(Route, NoAnswerComesBeforeTheAssociationButProposalsMay) {
  Ride game(3);
  game.start();
  EXPECT_EQ(game.by(1, Answer{word("дорога")}), "wait_for_association");
  EXPECT_EQ(game.by(2, Propose{word("дом")}), "allowed");
}

TEST(Route, TheDriverKeepsSilentUntilTheWordIsShown) {
  Ride game(3);
  game.start().clue().must(1, Propose{word("дом")});
  EXPECT_EQ(game.by(0, Propose{word("дорога")}), "driver_cannot_guess");
  EXPECT_EQ(game.by(0, Back{word("дом")}), "driver_cannot_guess");
  EXPECT_TRUE(must_stay_silent(game.state, seat(0)));
  EXPECT_FALSE(must_stay_silent(game.guess().state, seat(0)));
}

TEST(Route, TheDeciderIsTheNearestConnectedPersonAndFailingThatABot) {
  Ride game(4);
  EXPECT_EQ(game.start().decider(), 1);
  game.play.attendance = {.people = {seat(0), seat(3)}, .bots = {seat(2)}};
  EXPECT_EQ(game.decider(), 3);
  game.play.attendance.people.remove(seat(3));
  EXPECT_EQ(game.decider(), 2);
}

TEST(Route, AnyoneMaySendWhatMostGuessersBack) {
  Ride game(4);
  game.start().clue().must(2, Propose{word("дом")});
  EXPECT_EQ(game.by(2, Answer{word("дом")}), "decider_only");
  game.must(3, Back{word("дом")});
  EXPECT_EQ(game.by(2, Answer{word("дым")}), "not_backed");
  EXPECT_EQ(game.must(2, Answer{word("дом")}).route().failed_attempts, 1);
}

TEST(Route, AnUnknownAnswerIsAskedAboutEvenIfItIsRight) {
  Ride game;
  game.start().clue();
  EXPECT_EQ(game.by(1, Answer{word("дорога"), false, {false, true}}), "unknown_answer");
  EXPECT_EQ(game.must(1, Answer{word("дорога"), true, {false, true}}).route().outcome, Outcome::guessed);
}

TEST(Route, ASpokenAnswerStopsTheClockAndOnlyThenCanBeMarked) {
  Ride game;
  game.definition.options.spoken = true;
  game.hourglass().start().clue();
  EXPECT_EQ(game.by(0, Mark{Heard::right}), "not_now");
  EXPECT_FALSE(countdown_of(game.sand(20s).must(1, FinalAnswer{}).state));
  EXPECT_EQ(game.must(0, Mark{Heard::unheard}).time_left(), 20s);
  EXPECT_EQ(game.must(1, FinalAnswer{}).must(0, Mark{Heard::right}).route().outcome, Outcome::guessed);

  Race race;
  race.definition.options.spoken = true;
  EXPECT_EQ(race.start().clue().by(2, FinalAnswer{}), "not_now");
}

TEST(Hints, OneIdeaAndTwoLettersARoute) {
  Ride game;
  game.hints(2).start().idea("путь").letter(6).letter(1);
  EXPECT_EQ(game.cells(), "д____а_");
  EXPECT_EQ(game.route().idea, word("путь"));
  EXPECT_THAT(game.stock(), ElementsAre(1, 0));
  EXPECT_NE(game.by(0, CallHint{Hint::idea}), "allowed");
}

TEST(Hints, OnlyTheDeciderMayDemandOneAndTheDriverMustGiveItNext) {
  Ride game(3);
  game.start();
  EXPECT_EQ(game.by(2, CallHint{Hint::idea}), "decider_only");
  game.must(1, CallHint{Hint::idea});
  EXPECT_EQ(game.try_clue(1, "дом"), "not_now");
  EXPECT_EQ(game.by(0, GiveLetter{Cell{0}}), "not_now");
  EXPECT_EQ(game.must(0, GiveIdea{word("путь")}).state.phase(), Phase::association);
}

TEST(Hints, ADemandForALetterWithNoClosedCellLapsesUnspent) {
  Ride game;
  game.hints(2).start("луна").miss(2).letter(3).clue();
  EXPECT_THAT(game.own(1).hints, Contains(Hint::letter)) << "or the offer would tell the word's length";
  EXPECT_THAT(game.must(1, CallHint{Hint::letter}).stock(), ElementsAre(2, 1));
  EXPECT_EQ(game.state.phase(), Phase::guessing);
}

TEST(Hourglass, ItRunsOnlyOnceTheAssociationIsWrittenAndRunningOutFailsTheAttempt) {
  EXPECT_FALSE(countdown_of(Ride().start().clue().state));
  Ride game;
  EXPECT_FALSE(countdown_of(game.hourglass().start().state));
  EXPECT_EQ(game.clue().time_left(), 60s);
  EXPECT_EQ(game.time_out().route().failed_attempts, 1);
}

TEST(Hourglass, AHintStopsItAndTheDriverStandsItEitherWayUp) {
  Ride game;
  game.hourglass().hints(2).start().clue().sand(15s).must(1, CallHint{Hint::letter});
  EXPECT_FALSE(countdown_of(game.state));
  EXPECT_TRUE(game.own(0).glass->flip) << "the larger is preselected";
  EXPECT_EQ(game.must(0, GiveLetter{Cell{2}}).time_left(), 45s);
  EXPECT_EQ(game.sand(10s).must(0, CallHint{Hint::letter}).must(0, GiveLetter{Cell{3}, false}).time_left(), 10s);
}

}  // namespace railhead::brain_train
