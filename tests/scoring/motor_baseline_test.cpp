#include "support/sessions.h"

namespace towerlab::test {
namespace {

using enum Table;

std::string thenMotor(std::string_view motorTrials = "") {
  return protocolJson(
      fmt::format(R"({{"id": "main", "trials": [{{"id": "a", "disks": 1}}, {{"id": "b", "disks": 2}},
      {{"id": "c", "start": "[][1][]", "goal": "[1][][]"}}]}}, {{"id": "motor", "role": "motor"{}}})",
                  motorTrials));
}

constexpr std::string_view tests = "A@4000 B@5000 B@8000 C@9000 | skip | B@1000 A@1500 | ";

TEST(MotorBaseline, ReplaysOwnSolutionsDetoursIncludedAndIsSubtracted) {
  const auto scored =
      play(thenMotor(), std::string(tests) + "B@100 A@700 C@900 B@1200 B@1800 C@2300 | B@1200 A@1600");
  EXPECT_EQ(cells(scored, Trials, "trial"), "a b c main/a main/c");
  EXPECT_EQ(cells(scored, Trials, "moves"), "2 0 1 2 1");
  EXPECT_THAT(cells(scored, Events, "detail"), HasSubstr("not_cued - not_cued"));
  // 4000 - 700 and 1000 - 1200; then 5000 - 1600 and 500 - 400.
  EXPECT_EQ(cells(scored, Trials, "planning_net_ms"), "3300 - -200 - -");
  EXPECT_EQ(cells(scored, Trials, "execution_net_ms"), "3400 - 100 - -");
  EXPECT_EQ(values(scored, Sessions, "status trials planning_net_ms_mean execution_net_ms_mean"),
            "status=completed trials=3 planning_net_ms_mean=1550 execution_net_ms_mean=1750");
}

TEST(MotorBaseline, AnUnfinishedReplayIsNotSubtracted) {
  EXPECT_EQ(cells(play(thenMotor(), std::string(tests) + "A B skip | skip"), Trials, "planning_net_ms"),
            "- - - - -");
}

TEST(MotorBaseline, AFlaggedReplayFlagsTheTrialThatItIsSubtractedFrom) {
  EXPECT_EQ(cells(play(thenMotor(), std::string(tests) + "A B B C | repeat | B A"), Trials, "flagged"),
            "0 0 1 0 0 1");
}

TEST(MotorBaseline, AListedTrialReplaysItsLikeOrElseAShortestSolution) {
  const auto scored = play(
      thenMotor(
          R"(, "trials": [{"id": "x", "disks": 1}, {"id": "y", "start": "[1][][]", "goal": "[][1][]"}])"),
      std::string(tests) + "A@500 B B C | A C B");
  EXPECT_EQ(cells(scored, Trials, "moves"), "2 0 1 2 1");
  EXPECT_EQ(cells(scored, Trials, "planning_net_ms"), "3500 - - - -");
}

TEST(MotorBaseline, WithNothingSolvedTheSessionJustEnds) {
  EXPECT_EQ(cells(play(thenMotor(), "skip | skip | skip"), Sessions, "status"), "completed");
}

}  // namespace
}  // namespace towerlab::test
