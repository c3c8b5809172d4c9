#include "support/sessions.h"

// The expected values were worked out from the definitions, not taken from the program.

namespace towerlab::test {
namespace {

using enum Table;

std::string tower(int disks, std::string_view settings = "") {
  return trialsJson(fmt::format(R"({{"id": "t", "disks": {}}})", disks), settings);
}

TEST(Measures, TheWorkedExample) {
  expectWorkedExample(play(tower(3, R"("penalty_moves": 1)"), workedExamplePresses));
}

TEST(Measures, AnUnsolvedTrialGetsPartialCreditButNoEfficiency) {
  const auto scored = play(tower(3, R"("time_limit_ms": 9000, "overtime_ms": 8999)"), "A C A B");
  EXPECT_EQ(
      values(scored, Trials, "solved remaining optimal excess_moves efficiency tier net_efficiency overtime"),
      "solved=0 remaining=5 optimal=0 excess_moves=- efficiency=- tier=- net_efficiency=0.285714 overtime=1");
  EXPECT_EQ(values(scored, Sessions, "efficiency move_accuracy capped_excess_moves level_score overtime"),
            "efficiency=- move_accuracy=0.285714 capped_excess_moves=- level_score=- overtime=1");
}

TEST(Measures, ATrialWithNoMoveHasNoPlanningTime) {
  const auto scored = play(tower(3), "skip@700");
  EXPECT_EQ(
      values(scored, Trials, "planning_ms execution_ms first_move_optimal cadence pauses total_ms overtime"),
      "planning_ms=- execution_ms=- first_move_optimal=- cadence=- pauses=0 total_ms=700 overtime=-");
  EXPECT_EQ(values(scored, Sessions, "toward_rate time_per_move_ms latency_ms_median pause_threshold_ms"),
            "toward_rate=- time_per_move_ms=- latency_ms_median=- pause_threshold_ms=2000");
}

TEST(Measures, WanderingMoves) {
  const auto scored =
      play(trialsJson(R"({"id": "t", "start": "[][1][2]", "goal": "[][][2 1]"})"), "C A A C B A A B B C");
  EXPECT_EQ(cells(scored, Moves, "direction"), "away toward sideways sideways toward");
  EXPECT_EQ(cells(scored, Moves, "reversal"), "0 1 0 1 0");
  EXPECT_EQ(cells(scored, Moves, "revisit"), "0 1 0 1 0");
  EXPECT_EQ(cells(scored, Moves, "subgoal_lost"), "1 0 0 0 0");
  EXPECT_EQ(
      values(scored, Trials, "toward_moves sideways_moves away_moves reversals revisits subgoals_lost tier"),
      "toward_moves=2 sideways_moves=2 away_moves=1 reversals=2 revisits=2 subgoals_lost=1 tier=exploratory");
}

TEST(Measures, Chunks) {
  const std::string secondHalf = " A C B C B A C A B C A B A C B C";
  EXPECT_EQ(values(play(tower(4), "A B A C B C A B C A C B A B" + secondHalf), Trials,
                   "chunks perfect_chunks tier cadence"),
            "chunks=2 perfect_chunks=2 tier=optimal cadence=1");
  EXPECT_EQ(values(play(tower(4), "A C C B A C B C A B C A C B A B" + secondHalf), Trials,
                   "chunks perfect_chunks tier"),
            "chunks=2 perfect_chunks=1 tier=fluent");
  // Disks that start apart: their first gathering only starts the count.
  EXPECT_EQ(values(play(trialsJson(R"({"id": "t", "start": "[4 1][3 2][]", "goal": "[][][4 3 2 1]"})"),
                        "A B" + secondHalf),
                   Trials, "chunks perfect_chunks"),
            "chunks=1 perfect_chunks=1");
  EXPECT_EQ(cells(play(tower(3), "skip"), Trials, "chunks"), "-");
}

TEST(Measures, LondonHasNoClassicMeasures) {
  const auto scored =
      play(trialsJson(R"({"id": "t", "puzzle": "london", "start": "[1 2][3][]", "goal": "[1][2][3]"})"),
           "B C A C A B");
  EXPECT_EQ(values(scored, Trials,
                   "optimal violations_peg_full violations_larger_on_smaller cadence subgoals_lost"),
            "optimal=1 violations_peg_full=1 violations_larger_on_smaller=0 cadence=- subgoals_lost=-");
  EXPECT_EQ(cells(scored, Moves, "subgoal"), "- -");
}

TEST(Measures, TierCutsMoveAndIncludeTheirOwnValue) {
  EXPECT_EQ(cells(play(tower(2, R"("tier_cuts": [0.75, 0.5])"), "A C C B A C B C"), Trials, "tier"),
            "fluent");
  EXPECT_EQ(cells(play(tower(2), "A C C B A C B C"), Trials, "tier"), "developing");
}

TEST(Measures, ThePauseThresholdFollowsSlowHands) {
  // The latencies after the first are 3000, 3000 and 6000.
  const std::string presses = "A C@9000 C B@12000 A C@15000 B C@21000";
  const auto pauses = [&](std::string_view settings) {
    return cells(play(tower(2, settings), presses), Moves, "pause");
  };
  EXPECT_EQ(pauses(""), "0 0 0 1");
  EXPECT_EQ(pauses(R"("pause_factor": 0)"), "0 1 1 1");
  EXPECT_EQ(pauses(R"("pause_min_ms": 6001)"), "0 0 0 0");
  EXPECT_EQ(
      cells(play(tower(2, R"("pause_factor": 1.1)"), "A C@1000 C B@4000 A C@7000 B C@10300"), Moves, "pause"),
      "0 0 0 1");
}

TEST(Measures, OnlyFirstAttemptsAtTestTrialsEnterTheSession) {
  const auto scored = play(protocolJson(R"(
      {"id": "p", "role": "practice", "trials": [{"id": "p", "disks": 1}]},
      {"id": "main", "settings": {"attempts": 2, "move_limit": 5},
       "trials": [{"id": "a", "disks": 2}, {"id": "b", "disks": 2}]})"),
                           "A@50000 C | A@1000 B A B B A A B B A A B | A B A C B C | A@2001 C C B A C B C");
  EXPECT_EQ(cells(scored, Trials, "counted"), "0 1 0 1");
  EXPECT_EQ(
      values(
          scored, Sessions,
          "trials trials_solved trials_optimal trials_passed moves min_moves capped_excess_moves efficiency "
          "net_efficiency move_accuracy toward_rate violations_per_trial"),
      "trials=2 trials_solved=1 trials_optimal=0 trials_passed=2 moves=9 min_moves=6 capped_excess_moves=3 "
      "efficiency=0.75 net_efficiency=0.475 move_accuracy=1.5 toward_rate=0.666667 violations_per_trial=0.5");
  EXPECT_EQ(
      values(scored, Sessions,
             "planning_ms planning_ms_mean planning_ms_median first_move_ms_mean total_ms execution_ms"),
      "planning_ms=3001 planning_ms_mean=1500.5 planning_ms_median=1500.5 first_move_ms_mean=1600.5 "
      "total_ms=4801 execution_ms=1800");
}

TEST(Measures, ALogThatStopsShortIsInterrupted) {
  Session session = play(tower(3), "A C A B C B@2500").session;
  session.events.resize(session.events.size() - 2);
  const ScoredSession scored = score(session, 1);
  EXPECT_EQ(values(scored, Trials, "outcome moves total_ms"), "outcome=interrupted moves=3 total_ms=2500");
  EXPECT_EQ(values(scored, Sessions, "status trials net_efficiency moves"),
            "status=interrupted trials=0 net_efficiency=- moves=-");
}

TEST(Measures, AnImpossibleLogIsRefusedNotScored) {
  const Session valid = play(tower(2), "A B A C B C").session;
  const auto refusal = [&](const std::function<void(std::vector<Event>&)>& damage) {
    Session session = valid;
    damage(session.events);
    return errorOf([&] { score(session, 1); });
  };
  EXPECT_THAT(refusal([](auto& events) { events.at(7).peg = 1; }), HasSubstr("move 2 cannot be made"));
  EXPECT_THAT(refusal([](auto& events) { events.at(5).from = 7; }), HasSubstr("move 1 cannot be made"));
  EXPECT_THAT(refusal([](auto& events) { events.at(3).trial = 9; }), HasSubstr("event 4"));
  EXPECT_THAT(refusal([](auto& events) { events.back().status.reset(); }), HasSubstr("event 12"));
}

}  // namespace
}  // namespace towerlab::test
