// Tables of more than twelve, and cards of 3 to 14 letters.
#include <numeric>

#include "brain_train/fixture.hpp"

namespace railhead::brain_train {

/// Forty pupils on a rota, with a deck of 16.
struct Lesson : Ride {
  Lesson() : Ride(most_players) {
    definition.rota.resize(static_cast<std::size_t>(most_players));
    std::iota(definition.rota.begin(), definition.rota.end(), 1);
  }
};

TEST(AClass, OnlyTheDriverHoldsACard) {
  Lesson game;
  game.start().win_route();
  EXPECT_TRUE(game.own(1).card);
  EXPECT_EQ(std::ranges::count(game.state.cards, Pile::hand), 1);
}

TEST(AClass, EveryoneMayProposeAWordOfTheirOwnAndAnAbandonedOneGoes) {
  Lesson game;
  game.start().clue();
  for (int pupil = 1; pupil < most_players; ++pupil) {
    const Word own{
        std::u32string{U'д', U'а' + static_cast<char32_t>(pupil % 20), U'а' + static_cast<char32_t>(pupil / 20)}};
    game.must(pupil, Propose{own});
  }
  EXPECT_EQ(game.route().proposals.size(), 39U);
  game.must(39, Back{game.route().proposals.front().word});
  EXPECT_EQ(game.route().proposals.size(), 38U);
}

TEST(AClass, AMajoritySendsAWordAndItsFirstProposerFoundIt) {
  Lesson game;
  game.start().clue();
  const Answer right{word("дорога"), false, {true, true}};
  for (int pupil = 39; pupil > 20; --pupil) game.must(pupil, Propose{right.word});
  EXPECT_EQ(game.by(5, right), "decider_only");
  game.must(20, Back{right.word}).must(5, right);
  EXPECT_EQ(game.view().route.value().finder, seat(39));
  EXPECT_EQ(game.view().route.value().finders.size(), 20);
}

TEST(AClass, MostOfItGoingOnIsEnoughUnlessSomeoneThinksOfAFoul) {
  Lesson game;
  game.start().clue().guess();
  for (int pupil = 0; pupil < 20; ++pupil) game.must(pupil, GoOn{});
  EXPECT_EQ(game.station(), 0);
  EXPECT_EQ(game.must(20, GoOn{}).station(), 1);

  game.clue().guess().must(39, ConsiderFoul{}).must(38, ConsiderFoul{}).must(37, ConsiderFoul{});
  EXPECT_EQ(game.by(36, ConsiderFoul{}), "not_now");
  for (int pupil = 0; pupil < 39; ++pupil) game.must(pupil, GoOn{});
  EXPECT_EQ(game.station(), 1);
}

TEST(AClass, TheWheelPassesOverThoseWhoHaveDrivenOrAreAway) {
  Lesson game;
  game.definition.past_drivers = {seat(1), seat(2)};
  game.play.attendance.people.remove(seat(3));
  EXPECT_EQ(game.deal().by(1, Volunteer{}), "not_now");
  EXPECT_EQ(game.must(0, Volunteer{}).win_route().driver(), 4);
  EXPECT_TRUE(game.view().yet_to_drive.has(seat(3)));
}

TEST(AClass, OnceAllHaveDrivenWhoeverDroveLongestAgoIsNext) {
  Lesson game;
  for (int pupil = 39; pupil > 0; --pupil) game.definition.past_drivers.push_back(seat(pupil));
  EXPECT_EQ(game.start().win_route().driver(), 39);
  EXPECT_EQ(game.win_route().driver(), 38);
}

TEST(HouseRule, TheRowIsAsLongAsTheDecksLongestWordAndNeverUnderSeven) {
  EXPECT_EQ(Ride().start("кот").cells(), "_______");
  Ride game;
  game.definition.deck.back() = word("фотосинтез");
  EXPECT_EQ(game.start("кот").cells(), "__________");
  EXPECT_EQ(Ride().start("млекопитающее").clue(12, "енот").cells(), "___________е_");
}

TEST(HouseRule, ARangeMustLieWithinThreeToFourteen) {
  EXPECT_EQ(lengths_in("3 - 14"), house_lengths);
  for (const char* range : {"2-7", "4-15", "7-4", "9", "a-b"}) EXPECT_THROW(lengths_in(range), BadInput) << range;
}

}  // namespace railhead::brain_train
