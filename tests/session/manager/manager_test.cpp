#include "support/sessions.h"

namespace towerlab::test {
namespace {

using enum Table;

/// One-disk trials at these levels, and then a block that always runs.
std::string ladder(std::string_view rule, const std::vector<int>& levels, std::string_view settings = "") {
  std::string trials;
  for (std::size_t i = 0; i < levels.size(); ++i) {
    trials +=
        fmt::format(R"({}{{"id": "t{}", "disks": 1, "level": {}}})", i == 0 ? "" : ",", i + 1, levels[i]);
  }
  return protocolJson(fmt::format(R"({{"id": "main", {}, "trials": [{}]}},
      {{"id": "last", "role": "practice", "trials": [{{"id": "z", "disks": 1}}]}})",
                                  rule, trials),
                      settings);
}

TEST(Manager, EveryPressMakesOneEvent) {
  const auto scored = play(twoDisks(""), "B A A A B A B A C B C");
  EXPECT_EQ(
      cells(scored, Events, "kind"),
      "session_start screen screen_passed onset empty_press select put_back select move select violation "
      "select move select move trial_end session_end");
  EXPECT_EQ(cells(scored, Events, "peg"), "- - - - B A A A B A B A C B C - -");
}

TEST(Manager, APressAtTheTimeLimitCountsAndOneAfterDoesNot) {
  const std::string protocol = twoDisks(R"("time_limit_ms": 5000)");
  const auto ending = [&](int time) {
    return values(play(protocol, fmt::format("A B A C B C@{}", time)), Trials, "outcome moves total_ms");
  };
  EXPECT_EQ(ending(4999), "outcome=solved moves=3 total_ms=4999");
  EXPECT_EQ(ending(5000), "outcome=solved moves=3 total_ms=5000");
  EXPECT_EQ(ending(5001), "outcome=time_limit moves=2 total_ms=5000");
}

TEST(Manager, MoveAndViolationLimits) {
  const auto outcome = [](std::string_view settings, std::string_view presses) {
    return cells(play(twoDisks(settings), presses), Trials, "outcome");
  };
  EXPECT_EQ(outcome(R"("move_limit": 3)", "A B A C B C"), "solved");
  EXPECT_EQ(outcome(R"("move_limit": 3)", "A B B C C B"), "move_limit");
  EXPECT_EQ(outcome(R"("move_limit": 3, "put_back_counts": true)", "A A A A A A"), "move_limit");
  EXPECT_EQ(outcome(R"("move_limit": 3)", "A A A A A A A B A C B C"), "solved");
  EXPECT_EQ(outcome(R"("violation_limit": 2)", "A B A B A B"), "violation_limit");
  EXPECT_EQ(outcome(R"("violation_limit": 1, "move_limit": 3, "penalty_moves": 2)", "A B A B"), "move_limit");
}

TEST(Manager, APauseStopsTheClockIgnoresPressesAndKeepsThePieceHeld) {
  const auto scored = play(twoDisks(R"("time_limit_ms": 3000)"),
                           "A@1000 pause@1200 C@5000 pause@6000 resume@11200 B@11500 A C B C");
  EXPECT_EQ(cells(scored, Moves, "to"), "B C C");
  EXPECT_EQ(values(scored, Moves, "carry_ms trial_ms session_ms"),
            "carry_ms=500 trial_ms=1500 session_ms=11800");
  EXPECT_EQ(values(scored, Trials, "outcome total_ms"), "outcome=solved total_ms=1900");
  EXPECT_THAT(cells(scored, Events, "kind"), HasSubstr("select pause ignored resume move"));
}

TEST(Manager, ATrialComesAgainUntilItIsPassedOrCannotBe) {
  const std::string protocol =
      trialsJson(R"({"id": "t", "disks": 1})", R"("attempts": 4, "passes_needed": 2, "pass": "optimal")");
  const auto passes = [&](std::string_view presses) {
    const auto scored = play(protocol, presses);
    return cells(scored, Trials, "passed") + " " + values(scored, Sessions, "trials_passed status");
  };
  EXPECT_EQ(passes("A C | A C | A C"), "1 1 trials_passed=1 status=completed");
  EXPECT_EQ(passes("A B B C | A C | A B B C | A C"), "0 1 0 1 trials_passed=1 status=completed");
  EXPECT_EQ(passes("A B B C | A B B C | A B B C | A C"), "0 0 0 trials_passed=0 status=completed");
  EXPECT_EQ(passes("A C | skip | A C"), "1 0 trials_passed=0 status=completed");
}

TEST(Manager, DiscontinuesAfterFailuresInARow) {
  const auto scored =
      play(ladder(R"("discontinue_after": 2)", {1, 2, 3, 4, 5, 6}), "skip | A C | skip | skip | A C");
  EXPECT_EQ(cells(scored, Trials, "trial"), "t1 t2 t3 t4 z");
  EXPECT_EQ(values(scored, Sessions, "status trials net_efficiency level_score"),
            "status=discontinued trials=4 net_efficiency=0.166667 level_score=2");
}

TEST(Manager, AFailedAttemptIsNotYetAFailedTrial) {
  const auto scored = play(ladder(R"("discontinue_after": 1)", {1, 2}, R"("attempts": 2, "move_limit": 1)"),
                           "A B | A C | A B | A B | A C");
  EXPECT_EQ(cells(scored, Trials, "trial"), "t1 t1 t2 t2 z");
  EXPECT_EQ(cells(scored, Sessions, "status"), "completed");
}

TEST(Manager, DiscontinuesWhenAWholeLevelIsFailed) {
  const std::string protocol = ladder(R"("discontinue_on_level": true)", {1, 1, 2, 2, 3});
  const auto stopped = play(protocol, "A C | A C | skip | skip | A C");
  EXPECT_EQ(cells(stopped, Trials, "trial"), "t1 t2 t3 t4 z");
  EXPECT_EQ(values(stopped, Sessions, "status level_score"), "status=discontinued level_score=1.5");
  EXPECT_EQ(values(play(protocol, "A C | skip | skip | A C | A C | A C"), Sessions, "status level_score"),
            "status=completed level_score=3");
  EXPECT_EQ(cells(play(protocol, "skip | skip | A C"), Sessions, "level_score"), "0");
}

TEST(Manager, AnAbortKeepsTheMovesButDoesNotCountTheTrial) {
  const auto scored = play(trialsJson(R"({"id": "t1", "disks": 1}, {"id": "t2", "disks": 3})"),
                           "A C | A C A B C B pause abort");
  EXPECT_EQ(cells(scored, Trials, "outcome"), "solved aborted");
  EXPECT_EQ(cells(scored, Trials, "moves"), "1 3");
  EXPECT_EQ(values(scored, Sessions, "status trials moves"), "status=aborted trials=1 moves=1");
}

TEST(Manager, ADemonstrationHasNoNumberAndNoRow) {
  const auto scored =
      play(protocolJson(R"({"id": "show", "role": "demo", "trials": [{"id": "d", "disks": 2}]},
      {"id": "main", "instructions": "Go", "trials": [{"id": "t", "disks": 1}]})"),
           "A C");
  EXPECT_EQ(cells(scored, Trials, "trial"), "t");
  EXPECT_EQ(cells(scored, Events, "detail"),
            "- instructions instructions demonstration demonstration after_trial after_trial instructions "
            "instructions - - - solved completed");
}

TEST(Manager, AScreenIsDeafAtFirstAndCannotBePassedInATrial) {
  SessionState state(protocolFrom(twoDisks("")));
  advance(state, {Action::Begin}, Millis(0));
  EXPECT_EQ(advance(state, {Action::PassScreen}, Millis(299)).at(0).reason, IgnoreReason::TooSoon);
  EXPECT_EQ(advance(state, {Action::Press, 0}, Millis(299)).at(0).reason, IgnoreReason::BetweenTrials);
  advance(state, {Action::PassScreen}, Millis(300));
  advance(state, {Action::Onset}, Millis(320));
  EXPECT_TRUE(advance(state, {Action::PassScreen}, Millis(900)).empty());
  EXPECT_EQ(advance(state, {Action::Press}, Millis(950)).at(0).reason, IgnoreReason::OffTarget);
  EXPECT_EQ(advance(state, {Action::Press, 0}, Millis(1000)).at(0).trialTime, Millis(680));
}

TEST(Manager, APressStampedBeforeTheOnsetIsNotAResponseToIt) {
  SessionState state(protocolFrom(twoDisks("")));
  advance(state, {Action::Begin}, Millis(0));
  advance(state, {Action::PassScreen}, Millis(300));
  advance(state, {Action::Onset}, Millis(400));
  EXPECT_EQ(advance(state, {Action::Press, 0}, Millis(399)).at(0).reason, IgnoreReason::BetweenTrials);
  EXPECT_EQ(advance(state, {Action::Press, 0}, Millis(400)).at(0).kind, EventKind::Select);
}

TEST(Manager, AnyPressesKeepThePositionLegalAndTheLogReplayable) {
  int moves = 0;
  checkSessions(200, [&](const ScoredSession& scored) {
    SessionState state(scored.session.protocol);
    for (const Event& event : scored.session.events) {
      if (event.sessionTime.value() < state.latest) {
        throw Error("time ran backwards");
      }
      state.apply(event);
      if (state.phase == Phase::Solving) {
        checkProblem({state.play.problem->puzzle, Position::parse(state.play.position.text()),
                      state.play.problem->goal});
      }
      moves += event.kind == EventKind::Move ? 1 : 0;
    }
    if (state.phase != Phase::Ended) {
      throw Error("the session did not end");
    }
  });
  EXPECT_GT(moves, 1000);
}

}  // namespace
}  // namespace towerlab::test
