#include "games/totems/game.hpp"
#include "totems/fixture.hpp"

namespace railhead::totems {
namespace {

MoveView move_ending_on(const Trip& game, std::string_view id) {
  for (const MoveView& move : game.view().moves) {
    if (move.path.back() == game.space(id)) return move;
  }
  ADD_FAILURE() << "no move ends on " << id;
  return {};
}

std::string lit_way(const Trip& game, std::string_view from, Stage stage) {
  const Guide guide = guides_to(*game.definition.course)[stage];
  std::string way;
  for (auto next = guide.onward[index(game.space(from))]; next; next = guide.onward[index(*next)]) {
    way += game.definition.board()[*next].id + " ";
  }
  return way;
}

}  // namespace

TEST(Guide, LeadsByTheShortestWayToTheNextGoalAndStopsThere) {
  const Trip game;
  EXPECT_EQ(lit_way(game, "s3", 0), "fork E2 join P1 ");
  EXPECT_EQ(lit_way(game, "d2", 2), "m1 P2 gate a1 a2 exit P3 ") << "past a piece that it has";
  EXPECT_EQ(lit_way(game, "P4", 4), "n3 * ");
  EXPECT_EQ(lit_way(game, "h2", rescued), "h3 S ");
  EXPECT_EQ(lit_way(game, "S", rescued), "");
}

TEST(Forks, EachWaySaysHowMuchNearerItBrings) {
  Trip game;
  game.put(0, "s3").roll({1, 2});
  EXPECT_EQ(move_ending_on(game, "join").nearer, 3);
  EXPECT_EQ(move_ending_on(game, "l2").nearer, 1);
  EXPECT_FALSE(move_ending_on(game, "join").risk);
}

TEST(Forks, AWayOntoATableNamesTheRivalsWhoMightTurnItWhateverTheyHold) {
  Trip game(4);
  game.give(1, Reward::freeze).give(2, Reward::half).state.open.pawn(seat(2)).misses_turn = true;
  const Risk risk = move_ending_on(game.put(0, "P2", 2).roll({1, 1}), "a1").risk.value();
  EXPECT_EQ(wire::to_json(risk.rivals), "[1]");
  EXPECT_EQ(risk.setback, 5);
}

TEST(HeadStart, APawnBeginsOnAPiecePointWithThePiecesSoFar) {
  const Trip game(3, {{Effect::miss_turn}}, {.head_start = {0, 2}});
  EXPECT_EQ(game.where(0), "S");
  EXPECT_EQ(game.where(1), "P2");
  EXPECT_EQ(game.pawn(1).pieces(), 2);
  EXPECT_EQ(game.pawn(1).trail.ends_at(), TrailEnd::head_start);
  EXPECT_EQ(game.where(2), "S");
}

TEST(HeadStart, IsAtMostTwoPieces) {
  EXPECT_THROW(read_options(wire::parse(wire::to_json(Options{.head_start = {3}}))), BadInput);
}

TEST(Deeds, TurningRivalsBackIsTheMoversBestMoment) {
  Trip game(3);
  game.put(1, "a1", 2).put(2, "a2", 2).give(0, Reward::half).turn(2).roll({2});
  EXPECT_EQ(wire::to_json(game.state.open.deeds_of(seat(0)).best),
            R"({"kind":"turned_rival","round":1,"steps":3,"rival":1})");
  EXPECT_THAT(feats_of(game.state.open, seat(0)), ElementsAre(Feat::turn, Feat::two_at_once));
  EXPECT_TRUE(game.state.open.deeds_of(seat(2)).was_set_back);
}

TEST(Deeds, AFreezeCountsForTheFreezerAlone) {
  Trip game;
  game.put(1, "a1", 2).give(1, Reward::freeze).give(0, Reward::half).turn(2).must(1, Freeze{});
  EXPECT_EQ(wire::to_json(game.state.open.deeds_of(seat(1)).best),
            R"({"kind":"freeze","round":1,"steps":3,"rival":0})");
  EXPECT_THAT(feats_of(game.state.open, seat(1)), ElementsAre(Feat::freeze));
  EXPECT_TRUE(feats_of(game.state.open, seat(0)).empty());
}

TEST(Deeds, TheEndTellsEachPlayersBestMomentAndFeats) {
  Trip game;
  game.put(0, "n3", 4).roll({1, 1}).go("*").roll({2, 3}).go("E1");
  EXPECT_FALSE(game.view().moments);
  const auto moments = game.roll({3, 3}).go("S").view().moments.value();
  EXPECT_EQ(moments[0].value().kind, MomentKind::first_rescue);
  EXPECT_EQ(moments[1].value().kind, MomentKind::roll);
  EXPECT_THAT(feats_of(game.state.open, seat(0)), ElementsAre(Feat::rescue, Feat::win, Feat::sure_footed));

  game.state.open.race.push_back({10, 30});
  EXPECT_TRUE(contains(feats_of(game.state.open, seat(0)), Feat::comeback));
}

}  // namespace railhead::totems
