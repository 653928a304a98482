#include "totems/fixture.hpp"

namespace railhead::totems {

/// Each fault's code, and its space if it has one.
std::vector<std::string> faults_in(const Board& board) {
  std::vector<std::string> found;
  for (const Refusal& fault : faults_of(board)) {
    found.emplace_back(fault.code);
    if (!fault.values.empty() && fault.values.back().first == "space")
      found.back() += ' ' + std::get<std::string>(fault.values.back().second);
  }
  return found;
}

std::vector<std::string> faults_in(std::string_view roads) { return faults_in(board_of(roads)); }

TEST(Soundness, TheSmallBoardIsSound) { EXPECT_THAT(faults_in(small_board), IsEmpty()); }

TEST(Soundness, LandmarksAreAllThereAndOnlyOnce) {
  EXPECT_THAT(faults_in("x P1 P2 P4 x"), ElementsAre("no_start", "no_centre", "missing_piece"));
  EXPECT_THAT(faults_in("S P1 P2 P3 P4 * *2 S2 S"), ElementsAre("second_start S2", "second_centre *2"));
}

TEST(Soundness, ADeadEndIsNamed) { EXPECT_THAT(faults_in("S P1 P2 P3 P4 * S \n P2 x"), ElementsAre("dead_end x")); }

TEST(Soundness, AWayPastAPiecePointIsNamed) {
  EXPECT_THAT(faults_in("S P1 P2 P3 P4 * S \n P1 x P3"), ElementsAre("piece_out_of_order P3"));
  EXPECT_THAT(faults_in("S P1 P2 P3 P4 * S \n P3 x *"), ElementsAre("piece_out_of_order *"));
}

TEST(Soundness, SoIsOneThatOnlyATableTurnOpens) {
  EXPECT_THAT(faults_in("S P1 g a1 a2 P2 P3 P4 * S \n b1 b2 g \n c1 c2 P3 \n d1 d2 g"),
              ElementsAre("piece_out_of_order P3"));
}

TEST(Soundness, AWayHomeWithoutTheCentreIsNamed) {
  EXPECT_THAT(faults_in("S P1 P2 P3 P4 * S \n P4 x S"), ElementsAre("home_without_centre x"));
}

TEST(Soundness, ALoopWithNoWayOutAndAnIslandAreNamed) {
  EXPECT_THAT(faults_in("S P1 P2 P3 P4 * S \n P2 x y x"), ElementsAre("cannot_finish x", "cannot_finish y"));
  EXPECT_THAT(faults_in("S P1 P2 P3 P4 * S \n x P2"), ElementsAre("unreachable_space x"));
  EXPECT_THAT(faults_in("S P1 P2 P3 P4 * S \n P3 x P1"), IsEmpty()) << "a loop with a way out is sound";
}

TEST(Soundness, ATurntablesLanesMustMatch) {
  Board board = board_of(small_board);
  board.turntables[0].lanes[2].pop_back();
  EXPECT_THAT(faults_in(board), ElementsAre("bad_turntable a1"));
}

}  // namespace railhead::totems
