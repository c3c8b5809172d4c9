#include "stats/assessment.h"
#include "support/sessions.h"

namespace towerlab::test {
namespace {

TEST(Declarations, EverySessionMeasureHasAClinicalName) {
  for (const SessionMeasure& measure : sessionMeasures()) {
    EXPECT_STRNE(measure.caption, "") << measure.name;
  }
}

TEST(Declarations, AStandInFollowsItsMeasureInTheSummary) {
  const auto cards = measuresWith(sessionMeasures(), &SessionTraits::summary);
  for (auto card = cards.begin(); card != cards.end(); ++card) {
    if (!(*card)->standsInFor.empty()) {
      EXPECT_LT(std::ranges::find(cards, &sessionMeasure((*card)->standsInFor)), card) << (*card)->name;
    }
  }
}

// It is the order of the normed table's rows, so a new measure goes after these.
TEST(Declarations, TheNormedMeasuresKeepTheirReleasedOrder) {
  std::string names;
  for (const NormedMeasure& measure : normedMeasures()) {
    names += measure.name + " ";
  }
  EXPECT_THAT(names,
              testing::StartsWith(
                  "points level_score trials_passed trials_solved trials_optimal net_efficiency toward_rate "
                  "capped_excess_moves violations violations_per_trial overtime planning_ms_mean "
                  "planning_ms_median planning_ms first_move_ms_mean time_per_move_ms latency_ms_median "
                  "execution_ms total_ms planning_net_ms_mean execution_net_ms_mean "));
}

}  // namespace
}  // namespace towerlab::test
