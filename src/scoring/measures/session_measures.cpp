#include <algorithm>
#include <numeric>

#include "scoring/answers.h"
#include "scoring/attempt_scores.h"
#include "scoring/levels.h"
#include "scoring/measures/measures.h"
#include "scoring/model/model_scores.h"
#include "scoring/points.h"

namespace towerlab {
namespace {

using enum Better;

/// The values that the counted trials have; `get` may give a value or an optional one.
template <class Get>
auto valuesOf(const Analysis& row, Get get, Needs needs = Needs::Moves) {
  using Given = decltype(std::optional(std::invoke(get, row.attempts.front())))::value_type;
  std::vector<std::conditional_t<std::is_integral_v<Given>, std::int64_t, Given>> values;
  for (const Attempt& attempt : row.attempts) {
    const bool isCounted = needs == Needs::Moves ? attempt.isCountedByMoves() : attempt.counted;
    if (const std::optional<Given> value =
            isCounted ? std::optional(std::invoke(get, attempt)) : std::nullopt) {
      values.push_back(*value);
    }
  }
  return values;
}

/// Empty if no counted trial has the value.
template <class Get>
auto sumOf(Get get, Needs needs = Needs::Moves) {
  return [get, needs](const Analysis& row) {
    const auto values = valuesOf(row, get, needs);
    return values.empty() ? std::nullopt : std::optional(std::reduce(values.begin(), values.end()));
  };
}

template <class Test>
auto countOf(Test test, Needs needs = Needs::Moves) {
  return [test, needs](const Analysis& row) { return sumOf(test, needs)(row).value_or(0); };
}

/// The ratio of two sums, both over the counted trials that pass `test`.
template <class Above, class Below, class Test>
auto ratioOf(Above above, Below below, Test test) {
  return [=](const Analysis& row) {
    decltype(std::invoke(above, row.attempts.front()) / 1.0) top{};
    double bottom = 0;
    for (const Attempt& attempt : row.attempts) {
      if (attempt.isCountedByMoves() && test(attempt)) {
        top += static_cast<decltype(top)>(std::invoke(above, attempt));
        bottom += static_cast<double>(std::invoke(below, attempt));
      }
    }
    return bottom == 0 ? std::nullopt : std::optional(top / bottom);
  };
}

template <class Get>
auto meanOf(Get get) {
  return ratioOf([get](const Attempt& attempt) { return std::invoke(get, attempt).value(); },
                 [](const Attempt&) { return 1; },
                 [get](const Attempt& attempt) { return std::invoke(get, attempt).has_value(); });
}

bool always(const Attempt& /*attempt*/) { return true; }

template <class Get>
auto ifSolved(Get get) {
  return [get](const Attempt& attempt) {
    return isSolved(attempt) ? std::optional(std::invoke(get, attempt)) : std::nullopt;
  };
}

std::int64_t towardMoves(const Attempt& attempt) { return movesGoing(attempt, Direction::Toward); }

std::optional<std::int64_t> cappedExcess(const Attempt& attempt) {
  const std::optional<int> limit = attempt.trial().settings.moveLimit;
  return isSolved(attempt) || !limit ? excessMoves(attempt) : *limit - attempt.minMoves;
}

std::optional<std::int64_t> cappedExcessMoves(const Analysis& row) {
  const bool everyTrialHasIt = std::ssize(valuesOf(row, cappedExcess)) == countOf(always)(row);
  return everyTrialHasIt ? sumOf(cappedExcess)(row) : std::nullopt;
}

std::optional<double> meanNetEfficiency(const Analysis& row) {
  const auto trials =
      static_cast<double>(countOf(always)(row) + row.leftOut - row.oneTouchAmong(row.leftOutTrials));
  // Only unsolved trials can lack it, so a mean of the others would flatter.
  const bool everyTrialHasIt = std::ssize(valuesOf(row, netEfficiency)) == countOf(always)(row);
  return countOf(always)(row) == 0 || !everyTrialHasIt
             ? std::nullopt
             : std::optional(sumOf(netEfficiency)(row).value_or(0) / trials);
}

/// For a ratio that stopping early would flatter.
template <class Get>
auto ifFinished(Get get) {
  return [get](const Analysis& row) { return isFinished(row.status) ? get(row) : std::nullopt; };
}

std::optional<Millis> longestWaitOfAll(const Analysis& row) {
  const std::vector<Millis> waits = valuesOf(row, longestWait);
  return waits.empty() ? std::nullopt : std::optional(std::ranges::max(waits));
}

auto ofAbility(double Ability::* part) {
  return [part](const Analysis& row) -> std::optional<double> {
    if (row.status != Status::Completed) {
      return std::nullopt;
    }
    const ModelScores& scores = modelScoresOf(row);
    return scores.ability && scores.moves >= minMovesForModel ? std::optional(*scores.ability.*part)
                                                              : std::nullopt;
  };
}

std::optional<double> paceOf(const Analysis& row) {
  const ModelScores& scores = modelScoresOf(row);
  return scores.timedMoves >= minMovesForModel ? scores.pace : std::nullopt;
}

std::optional<FractionalMillis> medianCarry(const Analysis& row) {
  std::vector<Millis> carries;
  for (const Attempt& attempt : row.attempts) {
    for (const MoveRecord& move : attempt.moves) {
      if (attempt.counted && attempt.knowsPauses && move.carry) {
        carries.push_back(*move.carry);
      }
    }
  }
  return median(std::move(carries));
}

std::string nameOfModel(const Analysis& row) {
  const Model& model = modelOf(row);
  return std::ranges::any_of(
             row.attempts,
             [&](const Attempt& attempt) { return model.weightsFor(*attempt.play.problem) != nullptr; })
             ? model.name
             : "";
}

std::vector<SessionMeasure> emptyUnlessValidAndApplying(std::vector<SessionMeasure> all) {
  for (SessionMeasure& measure : all) {
    measure.get = [get = measure.get,
                   traits = static_cast<const SessionTraits&>(measure)](const Analysis& row) {
      return row.isInvalid || !traits.appliesTo(row) ? Value() : get(row);
    };
  }
  return all;
}

}  // namespace

const std::vector<SessionMeasure>& sessionMeasures() {
  using enum Scale;
  using enum ScoreRange;
  using enum SummaryRow;
  static const std::vector<SessionMeasure> all = emptyUnlessValidAndApplying({
      {column<Analysis>(measures::trials, "Counted trials.", countOf(always, Needs::Nothing)),
       {.caption = "Problems scored", .needs = Needs::Nothing}},
      {column<Analysis>("trials_solved", Higher, "Counted trials that were solved.", countOf(isSolved)),
       {.caption = "Problems solved",
        .range = UpToTrials,
        .norming = Norming{.order = 40, .isMain = true},
        .report = ReportRow{"Problems brought to the goal at the first attempt.", 10},
        .summary = SummaryCard{Headline},
        .history = HistoryColumn{"Solved", "solved"}}},
      {column<Analysis>("trials_optimal", Higher, "Counted trials that were solved in the fewest moves.",
                        countOf(isOptimal)),
       {.caption = "Solved in the fewest moves",
        .range = UpToTrials,
        .norming = Norming{.order = 50, .isMain = true},
        .report = ReportRow{"Problems solved without one move more than was needed.", 20},
        .summary = SummaryCard{Headline},
        .history = HistoryColumn{"In fewest", "optimal"}}},
      {column<Analysis>(
           measures::netEfficiency, Higher,
           "The mean progress toward the goal per move, from 0 to 1, with 0 for each trial that a "
           "discontinue rule left out; empty unless the session was finished.",
           ifFinished(meanNetEfficiency)),
       {.caption = "Planning efficiency",
        .range = UpToOne,
        .norming = Norming{.order = 60, .isMain = true},
        .report =
            ReportRow{"Progress per move, averaged over the problems: 1 is the shortest way every time, "
                      "0 is no progress.",
                      30},
        .summary = SummaryCard{Headline},
        .history = HistoryColumn{"Efficiency", "net_efficiency"}}},
      {column<Analysis>("trials_passed", Higher,
                        "Test trials that got the passes they needed, in any attempts.", trialsPassed),
       {.caption = "Problems passed",
        .range = UpToTrials,
        .norming = Norming{.order = 30},
        .summary =
            SummaryCard{.row = AllAttempts, .needsRetries = true, .caption = "Problems passed, any attempt"},
        .needs = Needs::Nothing}},
      {column<Analysis>(
           "level_score", Higher,
           "The highest level at which a test trial was passed (0 if none), and 0.5 more if the level "
           "has several trials and all were passed.",
           levelScore),
       {.caption = "Level score",
        .range = UpToLevel,
        .norming = Norming{.order = 20, .isMain = true},
        .report = ReportRow{"The highest level passed, with a half more if all of several problems at that "
                            "level were passed.",
                            50},
        .summary = SummaryCard{.row = AllAttempts, .order = 20, .needsRetries = true},
        .isOfWholeSession = true}},
      {column<Analysis>("moves", "Legal moves, added up.", sumOf(moveCount)),
       {.caption = "Moves in all problems"}},
      {column<Analysis>(measures::minMoves, "The trials' fewest moves, added up.", sumOf(&Attempt::minMoves)),
       {.caption = "Fewest moves for all problems", .isPlotted = false}},
      {column<Analysis>("counted_moves", "Counted moves, added up.", sumOf(countedMoves)),
       {.caption = "Moves, with penalties"}},
      {column<Analysis>(
           "capped_excess_moves", Lower,
           "Extra moves added up, taking move_limit - min_moves for an unsolved trial; empty if one "
           "has no limit.",
           cappedExcessMoves),
       {.caption = "Extra moves, up to the limit", .norming = Norming{.order = 80, .isSum = true}}},
      // These two flatter failure, so they are only exported.
      {column<Analysis>("efficiency", Higher,
                        "min_moves divided by counted_moves, over solved trials only; read it beside "
                        "trials_solved. Empty unless the session was finished.",
                        ifFinished(ratioOf(&Attempt::minMoves, countedMoves, isSolved))),
       {.caption = "Efficiency", .range = UpToOne, .isPlotted = false}},
      {column<Analysis>("move_accuracy", Lower,
                        "counted_moves divided by min_moves, over all trials; read it beside trials_solved. "
                        "Empty unless the session was finished.",
                        ifFinished(ratioOf(countedMoves, &Attempt::minMoves, always))),
       {.caption = "Move accuracy", .isPlotted = false}},
      {column<Analysis>(
           "toward_rate", Higher, "The share of moves that shortened the way to the goal.",
           ratioOf(towardMoves, moveCount, [](const Attempt& attempt) { return !attempt.play.isTally; })),
       {.caption = "Share of moves toward the goal",
        .range = UpToOne,
        .norming = Norming{.order = 70},
        .report = ReportRow{"The share of moves that left the goal one move nearer.", 80}}},
      {column<Analysis>("violations", Lower, "Attempts to break a rule, added up.", sumOf(violationCount)),
       {.caption = "Rule violations",
        .norming = Norming{.order = 90, .pilesUp = true, .isSum = true},
        .report = ReportRow{"Attempts to make a move that the rules forbid.", 90},
        .summary = SummaryCard{Detail, 30}}},
      {column<Analysis>("violations_per_trial", Lower, "Violations divided by trials.",
                        meanOf(violationCount)),
       {.caption = "Violations per problem",
        .norming = Norming{.order = 100, .pilesUp = true, .isMain = true}}},
      // Not normed, since each session has its own threshold.
      {column<Analysis>("pauses", "Long waits between moves, for planning or any other reason, added up.",
                        sumOf(pauseCount)),
       {.caption = "Pauses",
        .report = ReportRow{"Long waits between moves. Planning can cause them, and so can distraction or "
                            "motor freezing.",
                            170},
        .summary = SummaryCard{Detail, 40},
        .threshold = measures::pauseThreshold}},
      {column<Analysis>("overtime", Lower, "Trials that lasted longer than overtime_ms.",
                        sumOf(isOvertime, Needs::Nothing)),
       {.caption = "Problems over time",
        .norming = Norming{.order = 110, .pilesUp = true, .isSum = true},
        .report = ReportRow{"Problems that took longer than the test’s mark.", 100},
        .needs = Needs::Nothing}},
      {column<Analysis>("total_ms", Lower, "The trials' total times, added up.",
                        sumOf(&Attempt::total, Needs::Nothing)),
       {.caption = "Total time",
        .norming = Norming{.order = 190, .scale = Log, .isSum = true},
        .report = ReportRow{"The time spent on the problems, without the examiner’s pauses.", 140},
        .summary = SummaryCard{Detail, 60},
        .needs = Needs::Nothing}},
      {column<Analysis>(measures::planning, "Their planning times, added up.", sumOf(&Attempt::firstPickUp)),
       {.caption = "Total planning time", .norming = Norming{.order = 140, .scale = Log, .isSum = true}}},
      {column<Analysis>("execution_ms", Lower, "Their execution times, added up.",
                        sumOf(&Attempt::execution)),
       {.caption = "Total solving time", .norming = Norming{.order = 180, .scale = Log, .isSum = true}}},
      {column<Analysis>(measures::meanPlanning, "The mean time from the onset to the first pick-up.",
                        meanOf(&Attempt::firstPickUp)),
       {.caption = "Time before the first move",
        .norming = Norming{.order = 120, .scale = Log, .isMain = true},
        .report =
            ReportRow{
                "The wait between seeing a problem and first lifting a piece. Longer is not in itself worse.",
                110},
        .summary = SummaryCard{Headline}}},
      {column<Analysis>("planning_ms_median", "The median time from the onset to the first pick-up.",
                        [](const Analysis& row) { return median(valuesOf(row, &Attempt::firstPickUp)); }),
       {.caption = "Time before the first move, median", .norming = Norming{.order = 130, .scale = Log}}},
      {column<Analysis>("first_move_ms_mean", "The mean time from the onset to the end of the first move.",
                        meanOf(&Attempt::firstMove)),
       {.caption = "Time to finish the first move",
        .norming = Norming{.order = 150, .scale = Log, .isMain = true},
        .report = ReportRow{"The time from seeing a problem to finishing its first move.", 120},
        .summary = SummaryCard{Headline},
        .standsInFor = measures::meanPlanning}},
      {column<Analysis>(measures::timePerMove, Lower,
                        "Total time divided by moves, over the trials that have times.",
                        ratioOf([](const Attempt& attempt) { return attempt.total.value(); }, moveCount,
                                [](const Attempt& attempt) { return attempt.total.has_value(); })),
       {.caption = "Time per move",
        .norming = Norming{.order = 160, .scale = Log, .isMain = true},
        .report =
            ReportRow{"All the time spent, divided by the moves made. It includes the speed of the hand.",
                      130}}},
      {column<Analysis>("latency_ms_median", Lower,
                        "The median latency of the moves after each trial's first.",
                        &Analysis::medianLatency),
       {.caption = "Median time between moves", .norming = Norming{.order = 170, .scale = Log}}},
      {column<Analysis>(measures::pauseThreshold,
                        "The wait from which a move is a pause: pause_factor times that median, and at least "
                        "pause_min_ms.",
                        &Analysis::pauseThreshold),
       {.caption = "Pause threshold",
        .report =
            ReportRow{"How long a move had to take to count as a pause. It follows this session’s own pace.",
                      190}}},
      {column<Analysis>("planning_net_ms_mean", "The mean planning time minus the motor baseline's.",
                        meanOf(&Attempt::netPlanning)),
       {.caption = "Planning time, minus movement",
        .range = Unbounded,
        .norming = Norming{.order = 200},
        .report =
            ReportRow{"The wait before the first lift, minus the same wait when the moves were dictated.",
                      150},
        .summary = SummaryCard{Baseline},
        .isNetOfBaseline = true}},
      {column<Analysis>("execution_net_ms_mean", Lower, "The mean execution time minus the motor baseline's.",
                        meanOf(&Attempt::netExecution)),
       {.caption = "Solving time, minus movement",
        .range = Unbounded,
        .norming = Norming{.order = 210},
        .report =
            ReportRow{"The time after the first lift, minus the same time when the moves were dictated.",
                      160},
        .summary = SummaryCard{Baseline},
        .isNetOfBaseline = true}},
      {column<Analysis>("points", Higher, "The points of the test trials, from any attempts, added up.",
                        sessionPoints),
       {.caption = "Points",
        .range = UpToPoints,
        .norming = Norming{.order = 10, .isMain = true},
        .report = ReportRow{"The points that this test awards, from any attempt.", 40},
        .summary = SummaryCard{AllAttempts, 10},
        .needs = Needs::Nothing}},
      {column<Analysis>("trials_flagged", "Counted trials that are flagged.",
                        countOf(isFlagged, Needs::Nothing)),
       {.caption = "Problems flagged", .range = UpToTrials, .isPlotted = false, .needs = Needs::Nothing}},
      {column<Analysis>(
           measures::trialsTimed, "Counted trials whose total time is known. The times are of those alone.",
           countOf([](const Attempt& attempt) { return attempt.total.has_value(); }, Needs::Nothing)),
       {.caption = "Problems timed", .range = UpToTrials, .isPlotted = false, .needs = Needs::Nothing}},
      {column<Analysis>(measures::trialsPlanned,
                        "Test trials in the whole test, given or not, less any that are marked invalid.",
                        &Analysis::planned),
       {.caption = "Problems planned", .range = UpToTrials, .isPlotted = false, .needs = Needs::Nothing}},
      {column<Analysis>("longest_wait_ms", "The longest wait in any counted trial.", longestWaitOfAll),
       {.caption = "Longest wait",
        .report = ReportRow{"The longest time without a press, once a problem had been begun.", 180}}},
      {column<Analysis>("moves_solved", "Legal moves in the solved trials, added up.",
                        sumOf(ifSolved(moveCount))),
       {.caption = "Moves in solved problems",
        .report = ReportRow{"Moves made within the rules, in the problems that were solved.", 60},
        .summary = SummaryCard{Detail, 10}}},
      {column<Analysis>("min_moves_solved", "The fewest moves of those same trials, added up.",
                        sumOf(ifSolved(&Attempt::minMoves))),
       {.caption = "Fewest possible in those",
        .report = ReportRow{"The fewest moves in which those same problems can be solved.", 70},
        .summary = SummaryCard{Detail, 20},
        .isPlotted = false}},
      {column<Analysis>(measures::ability, Higher,
                        "How well each move was chosen, given how hard the choice was, by the model. Empty "
                        "with fewer than 30 moves, and unless the session was completed.",
                        ofAbility(&Ability::estimate)),
       {.caption = "Quality of choices",
        .range = Unbounded,
        .norming = Norming{.order = 220, .isMain = true},
        .report = ReportRow{"How well the moves were chosen, allowing for how hard each choice was. It has "
                            "no fixed average.",
                            35},
        .usesModel = true,
        .isOfWholeSession = true}},
      {column<Analysis>("ability_se", "Its standard error.", ofAbility(&Ability::standardError)),
       {.caption = "Quality of choices, standard error", .isPlotted = false, .isOfWholeSession = true}},
      {column<Analysis>(measures::abilityLow, "The lower limit of its 95% interval.",
                        ofAbility(&Ability::low)),
       {.caption = "Quality of choices, lower limit",
        .range = Unbounded,
        .report = ReportRow{"The low end of its 95% interval.", 36},
        .isPlotted = false,
        .isOfWholeSession = true}},
      {column<Analysis>(measures::abilityHigh, "The upper limit.", ofAbility(&Ability::high)),
       {.caption = "Quality of choices, upper limit",
        .range = Unbounded,
        .report = ReportRow{"The high end of its 95% interval.", 37},
        .isPlotted = false,
        .isOfWholeSession = true}},
      {column<Analysis>("pace", Higher,
                        "How much faster than the model expects the moves after each trial's first were, in "
                        "logs. Empty with fewer than 30 of them.",
                        paceOf),
       {.caption = "Pace",
        .range = Unbounded,
        .norming = Norming{.order = 240},
        .report = ReportRow{"The speed of the moves after the first, allowing for how hard each choice was. "
                            "Higher is faster.",
                            135},
        .usesModel = true,
        .isOfWholeSession = true}},
      {column<Analysis>(
           measures::carry, Lower,
           "The median time from lifting a piece to putting it down: a plain measure of motor speed.",
           medianCarry),
       {.caption = "Hand speed (carrying a piece)",
        .norming = Norming{.order = 230, .scale = Log, .isMain = true},
        .report = ReportRow{"The usual time from lifting a piece to putting it down.", 132}}},
      {column<Analysis>(
           measures::model,
           "The name of the weights behind ability, pace and ease. Compare those only where it is equal.",
           nameOfModel),
       {.caption = "Weights of the model", .isPlotted = false, .isOfWholeSession = true}},
      {column<Analysis>(
           measures::correctRate, Higher,
           "The share of one-touch trials whose first choice was right, without the control trials, and with "
           "0 for each that a stopping rule left out; empty unless the session was finished.",
           ifFinished(correctRate)),
       {.caption = "Share of right answers",
        .range = UpToOne,
        .norming = Norming{.order = 250, .isMain = true},
        .report = ReportRow{"The share of problems that were answered correctly at the first choice.", 32},
        .summary = SummaryCard{Headline},
        .history = HistoryColumn{"Right answers", "correct_rate"},
        .needs = Needs::Answers}},
      {column<Analysis>(measures::answerTime, Lower, "The median time of those right answers.",
                        medianAnswerTime),
       {.caption = "Time to a right answer",
        .norming = Norming{.order = 260, .scale = Log, .isMain = true},
        .report = ReportRow{"The usual time from seeing a problem to answering it correctly.", 122},
        .summary = SummaryCard{Headline},
        .history = HistoryColumn{"Time to a right answer", "answer_ms_median"},
        .needs = Needs::Answers}},
      {column<Analysis>(measures::answerSlope,
                        "How much longer those right answers took for each further move, by least squares on "
                        "min_moves; empty unless they are of two lengths or more.",
                        answerTimeSlope),
       {.caption = "Extra time for each move",
        .range = Unbounded,
        .norming = Norming{.order = 270},
        .report =
            ReportRow{"How much longer a right answer took for each further move that the problem needs.",
                      124},
        .summary = SummaryCard{Headline},
        .needs = Needs::Answers}},
      {column<Analysis>(
           measures::oneTouchTrials,
           "How many of the planned trials are one-touch trials, less those that were not reached.",
           &Analysis::oneTouchDue),
       {.caption = "One-touch problems", .isPlotted = false, .needs = Needs::Answers}},
      {column<Analysis>(measures::notReached,
                        "Test trials that were never finished, since their block's time ran out or its "
                        "criterion was met. They are in no other score.",
                        &Analysis::notReachedCount),
       {.caption = "Problems not reached", .isPlotted = false, .needs = Needs::Nothing}},
      {column<Analysis>("trials_to_criterion", Lower,
                        "The trials given until stop_after_passes was met, added up over the test blocks "
                        "that have it; empty unless all met it.",
                        &Analysis::trialsToCriterion),
       {.caption = "Problems until the criterion",
        .norming = Norming{.order = 280},
        .report = ReportRow{"How many problems it took to meet the test’s criterion.", 55},
        .summary = SummaryCard{AllAttempts, 30},
        .needs = Needs::Nothing,
        .isOfWholeSession = true}},
  });
  return all;
}

const SessionMeasure& sessionMeasure(std::string_view name) {
  const auto found = std::ranges::find(sessionMeasures(), name, &ColumnInfo::name);
  if (found == sessionMeasures().end()) {
    throw Error("there is no session measure {}", inQuotes(name));
  }
  return *found;
}

SessionScores sessionScores(const Analysis& analysis) {
  SessionScores scores;
  for (const SessionMeasure& measure : sessionMeasures()) {
    scores.emplace(measure.name, measure.get(analysis));
  }
  return scores;
}

SessionSummary summaryOf(const Analysis& analysis) {
  return {analysis.status, analysis.isInvalid, analysis.input.devices, sessionScores(analysis)};
}

}  // namespace towerlab
