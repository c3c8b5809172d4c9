#include <algorithm>
#include <numeric>

#include "scoring/attempt_scores.h"
#include "scoring/levels.h"
#include "scoring/measures.h"
#include "scoring/points.h"

namespace towerlab {
namespace {

using enum Better;

/// The values that the counted trials have; `get` may give a value or an optional one.
template <class Get>
auto valuesOf(const Analysis& row, Get get) {
  using Given = typename decltype(std::optional(std::invoke(get, row.attempts.front())))::value_type;
  std::vector<std::conditional_t<std::is_integral_v<Given>, std::int64_t, Given>> values;
  for (const Attempt& attempt : row.attempts) {
    if (const std::optional<Given> value =
            attempt.counted ? std::optional(std::invoke(get, attempt)) : std::nullopt) {
      values.push_back(*value);
    }
  }
  return values;
}

/// Empty if no counted trial has the value.
template <class Get>
auto sumOf(Get get) {
  return [get](const Analysis& row) {
    const auto values = valuesOf(row, get);
    return values.empty() ? std::nullopt : std::optional(std::reduce(values.begin(), values.end()));
  };
}

template <class Test>
auto countOf(Test test) {
  return [test](const Analysis& row) { return sumOf(test)(row).value_or(0); };
}

/// The ratio of two sums, both over the counted trials that pass `test`.
template <class Above, class Below, class Test>
auto ratioOf(Above above, Below below, Test test) {
  return [=](const Analysis& row) {
    decltype(std::invoke(above, row.attempts.front()) / 1.0) top{};
    double bottom = 0;
    for (const Attempt& attempt : row.attempts) {
      if (attempt.counted && test(attempt)) {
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
  const auto trials = static_cast<double>(countOf(always)(row) + row.leftOut);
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

std::vector<Column<Analysis>> emptyIfInvalid(std::vector<Column<Analysis>> measures) {
  for (Column<Analysis>& measure : measures) {
    measure.get = [get = measure.get](const Analysis& row) { return row.isInvalid ? Value() : get(row); };
  }
  return measures;
}

}  // namespace

const std::vector<Column<Analysis>>& sessionMeasures() {
  static const std::vector<Column<Analysis>> measures = emptyIfInvalid({
      column<Analysis>("trials", "Counted trials.", countOf(always)),
      column<Analysis>("trials_solved", Higher, "Counted trials that were solved.", countOf(isSolved)),
      column<Analysis>("trials_optimal", Higher,
                       "Counted trials that were solved in the least number of moves.", countOf(isOptimal)),
      column<Analysis>(
          "net_efficiency", Higher,
          "The mean progress toward the goal per move, from 0 to 1, with 0 for each trial that a "
          "discontinue rule left out; empty unless the session was finished.",
          ifFinished(meanNetEfficiency)),
      column<Analysis>("trials_passed", Higher,
                       "Test trials that got the passes they needed, in any attempts.", trialsPassed),
      column<Analysis>(
          "level_score", Higher,
          "The highest level at which a test trial was passed (0 if none), and 0.5 more if the level "
          "has several trials and all were passed.",
          levelScore),
      column<Analysis>("moves", "Legal moves, added up.", sumOf(moveCount)),
      column<Analysis>("min_moves", "The trials' least numbers of moves, added up.",
                       sumOf(&Attempt::minMoves)),
      column<Analysis>("counted_moves", "Counted moves, added up.", sumOf(countedMoves)),
      column<Analysis>(
          "capped_excess_moves", Lower,
          "Excess moves added up, taking move_limit - min_moves for an unsolved trial; empty if one "
          "has no limit.",
          cappedExcessMoves),
      column<Analysis>("efficiency", Higher,
                       "min_moves divided by counted_moves, over solved trials only; read it beside "
                       "trials_solved. Empty unless the session was finished.",
                       ifFinished(ratioOf(&Attempt::minMoves, countedMoves, isSolved))),
      column<Analysis>("move_accuracy", Lower,
                       "counted_moves divided by min_moves, over all trials; read it beside trials_solved. "
                       "Empty unless the session was finished.",
                       ifFinished(ratioOf(countedMoves, &Attempt::minMoves, always))),
      column<Analysis>(
          "toward_rate", Higher, "The share of moves that shortened the way to the goal.",
          ratioOf(towardMoves, moveCount, [](const Attempt& attempt) { return !attempt.play.isTally; })),
      column<Analysis>("violations", Lower, "Attempts to break a rule, added up.", sumOf(violationCount)),
      column<Analysis>("violations_per_trial", Lower, "Violations divided by trials.",
                       meanOf(violationCount)),
      column<Analysis>("pauses", "Long waits between moves, for planning or any other reason, added up.",
                       sumOf(pauseCount)),
      column<Analysis>("overtime", Lower, "Trials that lasted longer than overtime_ms.", sumOf(isOvertime)),
      column<Analysis>("total_ms", Lower, "The trials' total times, added up.", sumOf(&Attempt::total)),
      column<Analysis>("planning_ms", "Their planning times, added up.", sumOf(&Attempt::firstPickUp)),
      column<Analysis>("execution_ms", Lower, "Their execution times, added up.", sumOf(&Attempt::execution)),
      column<Analysis>("planning_ms_mean", "The mean time from the onset to the first pick-up.",
                       meanOf(&Attempt::firstPickUp)),
      column<Analysis>("planning_ms_median", "The median time from the onset to the first pick-up.",
                       [](const Analysis& row) { return median(valuesOf(row, &Attempt::firstPickUp)); }),
      column<Analysis>("first_move_ms_mean", "The mean time from the onset to the end of the first move.",
                       meanOf(&Attempt::firstMove)),
      column<Analysis>("time_per_move_ms", Lower,
                       "Total time divided by moves, over the trials that have times.",
                       ratioOf([](const Attempt& attempt) { return attempt.total.value(); }, moveCount,
                               [](const Attempt& attempt) { return attempt.total.has_value(); })),
      column<Analysis>("latency_ms_median", Lower,
                       "The median latency of the moves after each trial's first.", &Analysis::medianLatency),
      column<Analysis>("pause_threshold_ms",
                       "The wait from which a move is a pause: pause_factor times that median, and at least "
                       "pause_min_ms.",
                       &Analysis::pauseThreshold),
      column<Analysis>("planning_net_ms_mean", "The mean planning time less the motor baseline's.",
                       meanOf(&Attempt::netPlanning)),
      column<Analysis>("execution_net_ms_mean", Lower, "The mean execution time less the motor baseline's.",
                       meanOf(&Attempt::netExecution)),
      column<Analysis>("points", Higher, "The points of the test trials, from any attempts, added up.",
                       sessionPoints),
      column<Analysis>("trials_flagged", "Counted trials that are flagged.", countOf(isFlagged)),
      column<Analysis>("trials_timed",
                       "Counted trials whose total time is known. The times are of those alone.",
                       countOf([](const Attempt& attempt) { return attempt.total.has_value(); })),
      column<Analysis>("trials_planned",
                       "Test trials in the whole test, given or not, less any that are marked invalid.",
                       &Analysis::planned),
      column<Analysis>("longest_wait_ms", "The longest wait in any counted trial.", longestWaitOfAll),
  });
  return measures;
}

SessionScores sessionScores(const Analysis& analysis) {
  SessionScores scores;
  for (const Column<Analysis>& measure : sessionMeasures()) {
    scores.emplace(measure.name, measure.get(analysis));
  }
  return scores;
}

SessionSummary summaryOf(const Analysis& analysis) {
  return {analysis.status, analysis.isInvalid, analysis.input.devices, sessionScores(analysis)};
}

}  // namespace towerlab
