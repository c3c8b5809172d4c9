#include <algorithm>

#include "protocol/design/one_touch.h"
#include "scoring/attempt_scores.h"
#include "scoring/measures/measures.h"
#include "scoring/strategy.h"

namespace towerlab {
namespace {

using enum Better;

/// For what totals alone cannot tell.
template <class Get>
auto unlessTallied(Get get) {
  return [get](const Attempt& row) { return row.play.isTally ? std::nullopt : std::optional(get(row)); };
}

auto going(Direction direction) {
  return unlessTallied([direction](const Attempt& row) { return movesGoing(row, direction); });
}

auto movesThatAre(bool MoveRecord::* property) {
  return unlessTallied(
      [property](const Attempt& row) { return std::ranges::count(row.moves, true, property); });
}

Column<Attempt> violationsOfKind(Violation kind, std::string_view meaning) {
  return column<Attempt>(fmt::format("violations_{}", nameOf(kind)), Lower, meaning,
                         [kind](const Attempt& row) {
                           return row.knowsViolations && !row.play.isTally
                                      ? std::optional(row.violationsByKind.at(static_cast<std::size_t>(kind)))
                                      : std::nullopt;
                         });
}

std::optional<bool> firstMoveOptimal(const Attempt& row) {
  return row.moves.empty() ? std::nullopt : std::optional(row.moves.front().direction == Direction::Toward);
}

std::vector<TrialMeasure> emptyWhereTheyDoNotApply(std::vector<TrialMeasure> all) {
  for (TrialMeasure& measure : all) {
    if (measure.needs != Needs::Nothing) {
      measure.get = [get = measure.get, isOfAnswers = measure.needs == Needs::Answers](const Attempt& row) {
        return row.isOneTouch() == isOfAnswers ? get(row) : Value();
      };
    }
  }
  return all;
}

}  // namespace

const std::vector<TrialMeasure>& trialMeasures() {
  static const std::vector<TrialMeasure> all = emptyWhereTheyDoNotApply({
      {column<Attempt>("counted", "This is the attempt by which a test trial enters the session's scores.",
                       &Attempt::counted),
       {.needs = Needs::Nothing}},
      {column<Attempt>("invalid",
                       "The examiner marked its trial or its session invalid, so it is not counted.",
                       &Attempt::isInvalid),
       {.needs = Needs::Nothing}},
      {column<Attempt>(
           measures::outcome,
           "How it ended: solved, time_limit, move_limit, violation_limit, skipped, gave_up, aborted, "
           "interrupted, restarted, block_time, correct or incorrect for an answer, or unsolved if a log "
           "does not say why.",
           &Attempt::outcome),
       {.needs = Needs::Nothing}},
      column<Attempt>(measures::solved, Higher, "The goal was reached.", isSolved),
      {column<Attempt>(measures::minMoves, "The fewest moves from the start to the goal.",
                       &Attempt::minMoves),
       {.table = TableColumn{"Fewest", 20, "The fewest moves in which it can be solved."},
        .trialPage = TableColumn{"Fewest possible", 20},
        .needs = Needs::Nothing}},
      column<Attempt>("remaining", Lower, "The fewest moves from the last position to the goal.",
                      remainingMoves),
      {column<Attempt>("moves", "Legal moves made.", moveCount),
       {.table = TableColumn{"Moves", 10}, .trialPage = TableColumn{"Moves", 10}}},
      {column<Attempt>("put_backs", Lower, "Times that a piece was lifted and put down on the same peg.",
                       unlessTallied([](const Attempt& row) { return row.play.putBacks; })),
       {.table = TableColumn{"Put back", 40, "Times that a piece was lifted and put down where it was."}}},
      {column<Attempt>("violations", Lower, "Attempts to break a rule.", violationCount),
       {.table = TableColumn{"Violations", 30}, .trialPage = TableColumn{"Violations", 30}}},
      violationsOfKind(Violation::LargerOnSmaller, "Attempts to put a disk on a smaller one."),
      violationsOfKind(Violation::PegFull, "Attempts to put a piece on a full peg."),
      violationsOfKind(Violation::CoveredPiece, "Attempts to drag a piece from under another."),
      violationsOfKind(Violation::TwoPieces, "Attempts to lift a second piece while holding one."),
      violationsOfKind(Violation::Other,
                       "Rules that the examiner saw broken on a wooden tower, without saying which."),
      {column<Attempt>("passed", Higher, "The attempt met the protocol's pass setting.", isPassed),
       {.needs = Needs::Nothing}},
      {column<Attempt>("overtime", Lower, "It lasted longer than overtime_ms; empty where that is not set.",
                       isOvertime),
       {.needs = Needs::Nothing}},
      column<Attempt>(
          "counted_moves", Lower,
          "Moves, plus penalty_moves for each violation, plus put-backs if put_back_counts is set.",
          countedMoves),
      column<Attempt>(measures::optimal, Higher, "Solved, with no more counted moves than min_moves.",
                      isOptimal),
      column<Attempt>("excess_moves", Lower, "Counted moves beyond min_moves; empty if unsolved.",
                      excessMoves),
      column<Attempt>("efficiency", Higher, "min_moves divided by counted_moves; empty if unsolved.",
                      efficiency),
      {column<Attempt>(measures::netEfficiency, Higher,
                       "The distance gained, max(0, min_moves - remaining), divided by max(counted_moves, "
                       "min_moves); it equals efficiency when solved.",
                       netEfficiency),
       {.table =
            TableColumn{"Efficiency", 90, "Progress per move: 1 is the shortest way, 0 is no progress."}}},
      column<Attempt>(
          "tier",
          "Efficiency in words, not a norm: optimal (1), fluent (from 0.9), developing (from 0.7) or "
          "exploratory; empty if unsolved.",
          tierOf),
      column<Attempt>("toward_moves", "Moves that shortened the way to the goal.", going(Direction::Toward)),
      column<Attempt>("sideways_moves", Lower, "Moves that left it as long.", going(Direction::Sideways)),
      column<Attempt>("away_moves", Lower, "Moves that lengthened it.", going(Direction::Away)),
      column<Attempt>("reversals", Lower, "Moves that took back the move before.",
                      movesThatAre(&MoveRecord::reversal)),
      column<Attempt>("revisits", Lower, "Moves into a position that the attempt had been in.",
                      movesThatAre(&MoveRecord::revisit)),
      column<Attempt>("subgoals_lost", Lower, "Moves of a disk larger than the subgoal (three-peg Hanoi).",
                      unlessTallied(subgoalsLost)),
      column<Attempt>("first_move_optimal", Higher, "The first move was toward the goal; empty with no move.",
                      firstMoveOptimal),
      column<Attempt>("cadence", Higher,
                      "The share of pairs of successive moves in which just one is of the smallest disk "
                      "(three-peg Hanoi).",
                      cadence),
      column<Attempt>(
          "chunks",
          "Times that disks 1 to 3 went from together on one peg to together on another (three-peg "
          "Hanoi, four disks or more).",
          unlessTallied(chunks)),
      column<Attempt>("perfect_chunks", Higher, "Chunks in which those three disks moved exactly 7 times.",
                      unlessTallied(perfectChunks)),
      {column<Attempt>(measures::planning, "The time from the onset to the first pick-up.",
                       &Attempt::firstPickUp),
       {.table = TableColumn{"Planning", 60, "The wait before the first piece was lifted."},
        .trialPage = TableColumn{"Planning", 60}}},
      {column<Attempt>("first_move_ms", "The time from the onset to the end of the first move.",
                       &Attempt::firstMove),
       {.table = TableColumn{"First move", 70}, .standsInFor = measures::planning}},
      {column<Attempt>("total_ms", Lower,
                       "The time from the onset to the end, or to the last time on record.", &Attempt::total),
       {.table = TableColumn{"Time", 80}, .trialPage = TableColumn{"Time", 80}, .needs = Needs::Nothing}},
      column<Attempt>("execution_ms", Lower, "The time from the first pick-up to the end.",
                      &Attempt::execution),
      {column<Attempt>("pauses", "Moves that are marked as a pause.", pauseCount),
       {.table = TableColumn{"Pauses", 50, "Long waits between moves."},
        .trialPage = TableColumn{"Pauses", 50}}},
      column<Attempt>("pause_ms", "The longest segments of those moves' latencies, added up.", pauseTime),
      column<Attempt>("planning_net_ms",
                      "planning_ms minus that of the motor trial that replayed this one; it can be negative.",
                      &Attempt::netPlanning),
      column<Attempt>("execution_net_ms", Lower,
                      "execution_ms minus that of the same motor trial; it can be negative.",
                      &Attempt::netExecution),
      {column<Attempt>(
           "points", Higher,
           "What the protocol's points setting gives the attempt that passes the trial; 0 for the others.",
           &Attempt::points),
       {.table = TableColumn{"Points", 100}, .needs = Needs::Nothing}},
      {column<Attempt>("seen_before",
                       "The attempt before this one was interrupted or repeated, so the problem was not new.",
                       &Attempt::seenBefore),
       {.needs = Needs::Nothing}},
      {column<Attempt>("flagged",
                       "It was seen before, focus was lost, the computer slept, a press had no stamp or was "
                       "handled over 100 ms late, its motor baseline is flagged, or it is an outlier.",
                       isFlagged),
       {.needs = Needs::Nothing}},
      column<Attempt>("longest_wait_ms",
                      "The longest time between two presses, or from the last press to the end if unsolved.",
                      longestWait),
      column<Attempt>("outlier",
                      "A motor trial that took far longer than the others, so that it is subtracted from "
                      "nothing; empty for other trials.",
                      &Attempt::isOutlier),
      {column<Attempt>("answer", "The number chosen in a one-touch trial.",
                       [](const Attempt& row) { return row.play.answer; }),
       {.table = TableColumn{"Answer", 5}, .trialPage = TableColumn{"Answer", 5}, .needs = Needs::Answers}},
      {column<Attempt>("right_answer", "The fewest moves or, in a control trial, the number of pieces.",
                       [](const Attempt& row) {
                         return rightAnswerOf(*row.play.problem, row.trial().settings.response);
                       }),
       {.needs = Needs::Answers}},
      {column<Attempt>("correct", Higher,
                       "The answer was right; 0 if there was none, and empty if the attempt was cut short.",
                       isCorrect),
       {.needs = Needs::Answers}},
      {column<Attempt>(
           "answer_ms", Lower,
           "The time from the onset to the answer. A further attempt begins at the wrong answer before it.",
           &Attempt::answerTime),
       {.needs = Needs::Answers}},
      {column<Attempt>(
           "preview_ms",
           "How long the board was locked for planning. The trial's other times count from the end of that.",
           &Attempt::preview),
       {.table = TableColumn{"Preview", 55, "How long the board was locked for planning."},
        .trialPage = TableColumn{"Preview", 55},
        .needs = Needs::Nothing}},
  });
  return all;
}

}  // namespace towerlab
