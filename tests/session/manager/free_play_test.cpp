#include "session/manager/free_play.h"

#include <gtest/gtest.h>

namespace towerlab::test {
namespace {

TEST(FreeTower, ADetourCostsEfficiencyAndAnUndoneMoveDoesNot) {
  FreePlay play(3);
  EXPECT_FALSE(play.make({1, 2}, Millis(0)));
  EXPECT_TRUE(play.make({0, 1}, Millis(1000)));
  EXPECT_FALSE(play.make({0, 1}, Millis(1500)));
  play.make({0, 2}, Millis(2000));
  play.undo();
  EXPECT_EQ(play.remaining(), 7);
  EXPECT_FALSE(play.efficiency());
  // The textbook solution, once the smallest disk is where it should have gone.
  for (const Move move : {Move{1, 2}, {0, 1}, {2, 1}, {0, 2}, {1, 0}, {1, 2}, {0, 2}}) {
    EXPECT_TRUE(play.make(move, Millis(9000)));
  }
  EXPECT_EQ(play.efficiency(), 7.0 / 8);
  EXPECT_EQ(play.elapsed(Millis(60'000)), Millis(8000));
  EXPECT_EQ(play.help().undos, 1);
  EXPECT_FALSE(play.make({2, 0}, Millis(9500)));
}

TEST(FreeTower, HelpIsCountedAndAShownSolutionHasNoEfficiency) {
  FreePlay play(4);
  play.undo();
  play.hint();
  play.hint();
  while (!play.isSolved()) {
    play.show(Millis(0));
  }
  EXPECT_EQ(play.help().undos, 0);
  EXPECT_EQ(play.help().hints, 1);
  EXPECT_EQ(play.help().shownMoves, 15);
  EXPECT_FALSE(play.efficiency());
}

}  // namespace
}  // namespace towerlab::test
