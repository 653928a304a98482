#include "brain_train/fixture.hpp"

namespace railhead::brain_train {

TEST(Competitive, NeighboursAreRivalsAndTheFirstDriverIsRed) {
  Race game(6);
  game.deal().must(1, Volunteer{});
  EXPECT_EQ(game.view().teams[0].seats, (SeatSet{seat(1), seat(3), seat(5)}));
  EXPECT_THAT(game.stock(red), ElementsAre(0, 1));
  EXPECT_THAT(game.stock(blue), ElementsAre(1, 1));
  EXPECT_EQ(game.state.gears, 0);
  EXPECT_EQ(game.decider(), 3);
}

TEST(Competitive, TheTeamsDriveInTurnEachAtItsOwnStation) {
  Race game;
  EXPECT_EQ(game.start().win_route().route().team, blue);
  EXPECT_EQ(game.route().station, 0);
  EXPECT_EQ(game.miss().pass().miss().pass().miss().score().route().station, 1);
}

TEST(Competitive, RivalsGetAFullHourglassPlusWhatWasLeftAndLoseTheirOwnRemainder) {
  Race game;
  EXPECT_EQ(game.start().clue().by(1, Answer{word("дорога")}), "not_your_team");
  EXPECT_EQ(game.sand(25s).answer("дом").time_left(), 85s);
  EXPECT_EQ(game.decider(), 1);
  EXPECT_EQ(game.sand(70s).pass().clue().time_left(), 60s);
  EXPECT_EQ(game.time_out().time_left(), 60s);
}

TEST(Competitive, NoHintIsUsedWhileTheRivalsAnswer) {
  Race game;
  game.start().miss();
  EXPECT_EQ(game.by(0, CallHint{Hint::letter}), "not_now");
  EXPECT_EQ(game.by(1, CallHint{Hint::letter}), "not_now");
}

TEST(Competitive, AStealEarnsAHintOfChoiceAndMovesNoTrain) {
  Race game;
  game.start().miss().guess().score().choose(Token::letter);
  EXPECT_THAT(game.stock(blue), ElementsAre(1, 2));
  EXPECT_EQ(game.station(red) + game.station(blue), 0);
  EXPECT_EQ(game.driver(), 1);
}

TEST(Competitive, ThereIsNoStealAfterTheThirdAttempt) {
  EXPECT_EQ(Race().start().miss().pass().miss().pass().miss().route().outcome, Outcome::missed);
}

TEST(Competitive, ADriverWhoStallsFailsTheAttemptOrLosesTheHint) {
  Race game;
  EXPECT_EQ(game.start().time_left(), 90s);
  EXPECT_EQ(game.time_out().route().failed_attempts, 1);
  EXPECT_EQ(game.pass().clue().sand(20s).must(2, CallHint{Hint::letter}).time_left(), 30s);
  EXPECT_EQ(game.time_out().time_left(), 20s);
  EXPECT_THAT(game.stock(red), ElementsAre(0, 0));
}

TEST(Competitive, BothTeamsSeeEveryProposal) {
  EXPECT_EQ(Race().start().clue().must(2, Propose{word("дом")}).view().route->proposals.size(), 1U);
}

TEST(Competitive, TheFirstTeamToTheLastStationWins) {
  Race game;
  EXPECT_FALSE(game.stations(2).start().win_route().own(0).card) << "one route remains for a team of two";
  EXPECT_EQ(game.win_route().win_route().state.winner, red);
}

}  // namespace railhead::brain_train
