#include "ui/testing/input/input_clock.h"

#include <gtest/gtest.h>

namespace towerlab::test {
namespace {

class Clock : public testing::Test {
 protected:
  Millis steady{(std::int64_t{1} << 32) - 1000};
  InputClock clock{[this] { return steady; }};
};

TEST_F(Clock, StampsFromTheSameClockAreExactAcrossTheirWrap) {
  steady += Millis(540);
  EXPECT_EQ(clock.timeOf((std::uint64_t{1} << 32U) - 500), Millis(500));
  steady += Millis(1000);
  EXPECT_EQ(clock.timeOf(533), Millis(1533));
}

TEST_F(Clock, AnotherClockIsAlignedByTheLeastLagButOnlyBetweenTrials) {
  steady += Millis(140);
  EXPECT_EQ(clock.timeOf(70'100), Millis(140));
  steady += Millis(460);
  EXPECT_EQ(clock.timeOf(70'600), Millis(640));
  clock.recalibrate();
  steady += Millis(430);
  EXPECT_EQ(clock.timeOf(71'000), Millis(1000));
}

TEST_F(Clock, AMissingOrImpossibleStampIsNotUsed) {
  EXPECT_EQ(clock.timeOf(0), std::nullopt);
  EXPECT_EQ(clock.timeOf(70'000), Millis(0));
  EXPECT_EQ(clock.timeOf(80'000), std::nullopt);
}

}  // namespace
}  // namespace towerlab::test
