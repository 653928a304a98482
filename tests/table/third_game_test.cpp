// The game of docs/adding-a-game.md, through the shared layers as they are. tests/threads takes it to the simulator.
#include "game/saved_game.hpp"
#include "pig/game.hpp"
#include "support/random_play.hpp"
#include "table/fixture.hpp"

namespace railhead::pig {

struct Tester {
  using Definition = pig::Definition;
  using State = pig::State;
  using Event = pig::Event;

  static Action action(const Definition&, const State&, Seat, const Attendance&, Chance& chance) {
    return chance.percent(70) ? Action{Roll{}} : Hold{};
  }
  static bool over(const State& state) { return state.winner.has_value(); }
  static const char* broken(const Definition&, const State& state) {
    return (std::ranges::max(state.banked) >= goal) == over(state) ? nullptr : "the goal and the winner disagree";
  }
  static void redraw(Definition&, State&, Seat, Chance&) {}  // Pig hides nothing.
};

TEST(ThirdGame, ItPassesTheRandomPlayChecker) { test::check_random_play<Tester>({3}, 500); }

TEST(ThirdGame, ItIsPlayedAtATableSurvivesARestartAndReplays) {
  using namespace test;
  Games only_pig;
  only_pig.push_back(std::make_unique<Pig>());
  Party party("pig", 1, false, only_pig);
  party[0].tell("add_bot", R"("level":"normal")");
  party.start()[0].act(R"({"type":"roll"})");
  party.restart();
  for (int steps = 0; steps < 1000 && party[0].text_at("/table/stage") == "playing"; ++steps) {
    if (party[0].own("/can_play") == true) party[0].act(R"({"type":"hold"})");
    party.wait(1s);
  }
  EXPECT_EQ(party[0].at("/view/winner"), 1);
  const auto saved = party.world.store.saved_game(party[0].text_at("/table/history/0/replay"));
  EXPECT_THAT(replay_story(only_pig, saved.value()), HasSubstr("The pot is banked."));
}

}  // namespace railhead::pig
