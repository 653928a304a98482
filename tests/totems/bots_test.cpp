#include "games/totems/bots/bot.hpp"
#include "games/totems/library.hpp"
#include "games/totems/tell.hpp"
#include "support/games.hpp"
#include "totems/fixture.hpp"

namespace railhead::totems {

json::value simulated(const std::vector<std::string>& bots, int count, const Options& options = {}) {
  const Playable& game = *find_game(games(), "totems");
  const auto simulation =
      offer<Simulator>(game).simulation({wire::parse(wire::to_json(options)), static_cast<int>(bots.size())}, bots);
  for (int number = 0; number < count; ++number) {
    Chance chance = Chance::seeded(1, static_cast<std::uint64_t>(number));
    simulation->play(number, chance);
  }
  return simulation->report().figures.parsed();
}

double figure(const json::value& figures, std::string_view pointer) {
  return figures.at_pointer(pointer).to_number<double>();
}

Action choice_of(Trip& game, int who, Level level) {
  Chance chance = Chance::seeded(1);
  return decide(sight_of(game.definition, game.state, seat(who)), level, Outlook(*game.definition.course, false),
                chance);
}

TEST(Outlook, OneStepFromHomeIsOneTurnAndATrapCostsOneMore) {
  const Trip game;
  const Outlook outlook(*game.definition.course, false);
  EXPECT_FLOAT_EQ(outlook.turns_left(game.space("h3"), rescued), 1);
  EXPECT_FLOAT_EQ(outlook.with_one_die(game.space("h2"), rescued), 1 + 1.0F / 6);
  const Route& onto_trap = game.definition.course->routes(game.space("E1"), 1)[0];
  EXPECT_NEAR(outlook.after(onto_trap, 0, false) - outlook.after(onto_trap, 0, true), 1, 1e-5);
}

TEST(Bots, TheyAvoidAnEnemyTakeAClearShortcutAndFreezeAHarmfulTurn) {
  for (const Level level : {Level::normal, Level::strong}) {
    Trip wary;
    EXPECT_EQ(std::get<Move>(choice_of(wary.put(0, "s3").roll({1, 1}), 0, level)).to, wary.space("l1"));
    Trip bold;
    EXPECT_EQ(std::get<Move>(choice_of(bold.put(0, "s3").roll({1, 2}), 0, level)).to, bold.space("join"));
    Trip turned;
    turned.put(0, "gate", 2).put(1, "a2", 2).give(0, Reward::quarter).give(1, Reward::freeze).turn(3);
    EXPECT_TRUE(std::holds_alternative<Freeze>(choice_of(turned, 1, level)));
  }
}

TEST(Bots, APeacefulOneNeverTurnsATableThatANormalOneWould) {
  const Library library(built_ins());
  const SharedEdition& edition = library.built_in().at("trail");
  const Definition definition = define_on(edition, {}, 2);
  State state = initial_state(definition);
  state.open.pawn(seat(1)).space = definition.board().turntables[0].lanes[0][0];
  state.open.pawn(seat(1)).stage = 1;
  state.open.pawn(seat(0)) = state.open.pawn(seat(1));
  state.open.pawn(seat(0)).space = space_named(definition.board(), "sun-around-1");
  state.hand(seat(0)).quarter = 1;

  const auto choice = [&](Level level) {
    Chance chance = Chance::seeded(1);
    return decide(sight_of(definition, state, seat(0)), level, edition->outlook(false), chance);
  };
  EXPECT_TRUE(std::holds_alternative<TurnTable>(choice(Level::normal)));
  EXPECT_TRUE(std::holds_alternative<Roll>(choice(Level::peaceful)));
}

TEST(Bots, AFixedSimulationKeepsItsChecksum) {
  const json::value figures = simulated({"random", "normal", "normal", "random"}, 500, {.board = "frontier"});
  expect_golden("totems-checksum.txt", wire::serialize(figures.at("checksum")) + '\n');
}

TEST(Bots, AtATableTheyGetOnlyViewsAndChooseAsInASimulation) {
  const Library library(built_ins());
  const SharedEdition& edition = library.built_in().at("frontier");
  const Definition definition = define_on(edition, {.one_die_first = true}, 3);
  State state = initial_state(definition);
  State heard = state;  // Knows only the public events.
  Chance chance = Chance::seeded(3);
  std::vector<Event> events;
  GamePlay play{definition, state, chance, &events};
  for (begin_game(play); !state.open.winner;) {
    for (const Event& event : std::exchange(events, {})) {
      if (!is_secret(event)) apply(definition, heard, event);
    }
    const Seat who = *awaited_seats(definition, state, {}).begin();
    const auto choice = [&](const Sight& sight) {
      Chance luck = Chance::seeded(state.prompt);
      return decide(sight, RAILHEAD_SANITIZED ? Level::normal : Level::strong, edition->outlook(false), luck);
    };
    const Action from_views = choice({definition, tabletop_in(view_of(definition, heard, {})), who,
                                      hand_in(seat_view_of(definition, state, who, {}))});
    ASSERT_EQ(wire::to_json(from_views), wire::to_json(choice(sight_of(definition, state, who))));
    ASSERT_FALSE(act(play, who, from_views));
  }
}

TEST(Bots, AGameOfThreeGoesAsRecorded) {
  const Library library(built_ins());
  const SharedEdition& edition = library.built_in().at("frontier");
  const Definition definition = define_on(edition, {}, 3);
  State state = initial_state(definition);
  Chance chance = Chance::seeded(7);
  std::vector<Event> events;
  GamePlay play{definition, state, chance, &events};
  for (begin_game(play); !state.open.winner;) {
    const Seat who = *awaited_seats(definition, state, {}).begin();
    ASSERT_FALSE(act(play, who, follow_outlook(sight_of(definition, state, who), edition->outlook(false))));
  }

  state = initial_state(definition);
  std::string story;
  for (const Event& event : events) {
    apply(definition, state, event);
    if (const std::string line = tell(definition, state, event, std::vector<std::string>{"Ann", "Bob", "Cat"});
        !line.empty())
      story += line + '\n';
  }
  expect_golden("totems.txt", story);
}

class Balance : public testing::Test {
  void SetUp() override {
    if (RAILHEAD_SANITIZED) GTEST_SKIP() << "needs more games than are worth playing here";
  }
};

TEST_F(Balance, NormalBeatsRandomAndStrongBeatsThreeNormals) {
  EXPECT_GE(figure(simulated({"normal", "random"}, 100'000), "/shares/bots/0/percent"), 75);
  EXPECT_GE(figure(simulated({"strong", "normal", "normal", "normal"}, 200), "/shares/bots/0/low"), 25);
}

TEST_F(Balance, TurningTablesPaysWithFourPlayers) {
  EXPECT_GT(figure(simulated({"normal", "peaceful", "peaceful", "peaceful"}, 20'000), "/shares/bots/0/low"), 27);
  EXPECT_LT(figure(simulated({"peaceful", "normal", "normal", "normal"}, 100'000), "/shares/bots/0/high"), 25);
}

TEST_F(Balance, TheDefaultBoardIsAGoodBoard) {
  const json::value two = simulated({2, "normal"}, 100'000);
  const json::value four = simulated({4, "normal"}, 100'000);
  for (const json::value& figures : {two, four}) {
    EXPECT_NEAR(figure(figures, "/rounds/median"), 11.5, 1.5);
    EXPECT_LE(figure(figures, "/rounds/p99"), 26);
    for (const json::value& fork : figures.at("forks").as_array())
      EXPECT_NEAR(figure(fork, "/branches/0/taken/percent"), 50, 40);
  }
  EXPECT_NEAR(figure(two, "/shares/sides/0/percent"), 50, 1.5);
  EXPECT_LE(figure(two, "/shares/turn_order/0/percent"), 57.5);
  EXPECT_LE(two.at("landings").as_array().size(), 155U);
  EXPECT_GE(figure(two, "/table_turns"), 0.2 * figure(two, "/rounds/median"));
  EXPECT_GE(figure(four, "/table_turns"), 6);
  EXPECT_GE(figure(four, "/freezes"), 1.5);
  for (const json::value& table : four.at("turntables").as_array())
    EXPECT_GE(figure(table, "/turn_cost"), 2 * figure(table, "/die_cost"));
}

}  // namespace railhead::totems
