#include "support/sessions.h"

namespace towerlab::test {
namespace {

TEST(Waits, TimeSpentOnCorrectionsIsNoPause) {
  // The second move takes 4500 ms in all, but never more than 1500 between corrections.
  const ScoredSession scored =
      play(twoDisks(R"("pause_factor": 0)"),
           "A@100 B@500 A@1000 B@2000 A@3000 A@3500 A@4000 C@5000 B@5100 B@5200 B@7500 C@7700");
  EXPECT_EQ(cells(scored, Table::Moves, "latency_ms"), "500 4500 2700");
  EXPECT_EQ(cells(scored, Table::Moves, "pause"), "0 0 1");
  EXPECT_EQ(values(scored, Table::Trials, "pause_ms longest_wait_ms"), "pause_ms=2500 longest_wait_ms=2300");
}

TEST(Waits, AFreezeBeforeATimeOutShowsAndPlanningDoesNot) {
  const ScoredSession scored =
      play(trialsJson(R"({"id": "a", "disks": 2}, {"id": "b", "disks": 1})", R"("time_limit_ms": 30000)"),
           "A@6000 B@7000 | A@25000 C@25400");
  EXPECT_EQ(cells(scored, Table::Trials, "longest_wait_ms"), "23000 400");
  EXPECT_EQ(cells(scored, Table::Sessions, "longest_wait_ms"), "23000");
}

TEST(Stopping, AnUnfinishedSessionKeepsItsCountsAndHasNoRatios) {
  const std::string json =
      trialsJson(R"({"id": "a", "disks": 1}, {"id": "b", "disks": 2}, {"id": "c", "disks": 3})");
  const std::string names = "trials trials_planned trials_solved net_efficiency efficiency move_accuracy";
  ScoredSession scored = play(json, "A C | abort");
  const std::string expected =
      "trials=1 trials_planned=3 trials_solved=1 net_efficiency=- efficiency=- move_accuracy=-";
  EXPECT_EQ(values(scored, Table::Sessions, names), expected);
  EXPECT_THAT(cells(scored, Table::Trials, "net_efficiency"), testing::StartsWith("1 "));
  scored.session.events.pop_back();
  EXPECT_EQ(values(score(scored.session, 1), Table::Sessions, names), expected);
  EXPECT_EQ(cells(play(json, "A C | skip | skip"), Table::Sessions, "net_efficiency"), "0.333333");
}

}  // namespace

}  // namespace towerlab::test
