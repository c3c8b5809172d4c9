#include <algorithm>

#include "scoring/attempt_scores.h"
#include "scoring/measures.h"
#include "scoring/strategy.h"

namespace towerlab {
namespace {

using Row = Attempt;
using enum Better;

/// For what totals alone cannot tell.
template <class Get>
auto unlessTallied(Get get) {
  return [get](const Row& row) { return row.play.isTally ? std::nullopt : std::optional(get(row)); };
}

auto going(Direction direction) {
  return unlessTallied([direction](const Row& row) { return movesGoing(row, direction); });
}

auto movesThatAre(bool MoveRecord::* property) {
  return unlessTallied([property](const Row& row) { return std::ranges::count(row.moves, true, property); });
}

Column<Row> violationsOfKind(Violation kind, std::string_view meaning) {
  return column<Row>(fmt::format("violations_{}", nameOf(kind)), Lower, meaning, [kind](const Row& row) {
    return row.knowsViolations && !row.play.isTally
               ? std::optional(row.violationsByKind.at(static_cast<std::size_t>(kind)))
               : std::nullopt;
  });
}

std::optional<bool> firstMoveOptimal(const Row& row) {
  return row.moves.empty() ? std::nullopt : std::optional(row.moves.front().direction == Direction::Toward);
}

}  // namespace

const std::vector<Column<Attempt>>& trialMeasures() {
  static const std::vector<Column<Row>> measures{
      column<Row>("counted", "This is the attempt by which a test trial enters the session's scores.",
                  &Row::counted),
      column<Row>("invalid", "The examiner marked its trial or its session invalid, so it is not counted.",
                  &Row::isInvalid),
      column<Row>("outcome",
                  "How it ended: solved, time_limit, move_limit, violation_limit, skipped, aborted, "
                  "interrupted, restarted, or unsolved if a log does not say why.",
                  &Row::outcome),
      column<Row>("solved", Higher, "The goal was reached.", isSolved),
      column<Row>("min_moves", "The least number of moves from the start to the goal.", &Row::minMoves),
      column<Row>("remaining", Lower, "The least number of moves from the last position to the goal.",
                  remainingMoves),
      column<Row>("moves", "Legal moves made.", moveCount),
      column<Row>("put_backs", Lower, "Times that a piece was lifted and put down on the same peg.",
                  unlessTallied([](const Row& row) { return row.play.putBacks; })),
      column<Row>("violations", Lower, "Attempts to break a rule.", violationCount),
      violationsOfKind(Violation::LargerOnSmaller, "Attempts to put a disk on a smaller one."),
      violationsOfKind(Violation::PegFull, "Attempts to put a piece on a full peg."),
      violationsOfKind(Violation::CoveredPiece, "Attempts to drag a piece from under another."),
      violationsOfKind(Violation::TwoPieces, "Attempts to lift a second piece while holding one."),
      violationsOfKind(Violation::Other,
                       "Rules that the examiner saw broken on a wooden tower, without saying which."),
      column<Row>("passed", Higher, "The attempt met the protocol's pass setting.", isPassed),
      column<Row>("overtime", Lower, "It lasted longer than overtime_ms; empty where that is not set.",
                  isOvertime),
      column<Row>("counted_moves", Lower,
                  "Moves, plus penalty_moves for each violation, plus put-backs if put_back_counts is set.",
                  countedMoves),
      column<Row>("optimal", Higher, "Solved, with no more counted moves than min_moves.", isOptimal),
      column<Row>("excess_moves", Lower, "Counted moves beyond min_moves; empty if unsolved.", excessMoves),
      column<Row>("efficiency", Higher, "min_moves divided by counted_moves; empty if unsolved.", efficiency),
      column<Row>("net_efficiency", Higher,
                  "The distance gained, max(0, min_moves - remaining), divided by max(counted_moves, "
                  "min_moves); it equals efficiency when solved.",
                  netEfficiency),
      column<Row>("tier",
                  "Efficiency in words, not a norm: optimal (1), fluent (from 0.9), developing (from 0.7) or "
                  "exploratory; empty if unsolved.",
                  tierOf),
      column<Row>("toward_moves", "Moves that shortened the way to the goal.", going(Direction::Toward)),
      column<Row>("sideways_moves", Lower, "Moves that left it as long.", going(Direction::Sideways)),
      column<Row>("away_moves", Lower, "Moves that lengthened it.", going(Direction::Away)),
      column<Row>("reversals", Lower, "Moves that took back the move before.",
                  movesThatAre(&MoveRecord::reversal)),
      column<Row>("revisits", Lower, "Moves into a position that the attempt had been in.",
                  movesThatAre(&MoveRecord::revisit)),
      column<Row>("subgoals_lost", Lower, "Moves of a disk larger than the subgoal (three-peg Hanoi).",
                  unlessTallied(subgoalsLost)),
      column<Row>("first_move_optimal", Higher, "The first move was toward the goal; empty with no move.",
                  firstMoveOptimal),
      column<Row>("cadence", Higher,
                  "The share of pairs of successive moves in which just one is of the smallest disk "
                  "(three-peg Hanoi).",
                  cadence),
      column<Row>("chunks",
                  "Times that disks 1 to 3 went from together on one peg to together on another (three-peg "
                  "Hanoi, four disks or more).",
                  unlessTallied(chunks)),
      column<Row>("perfect_chunks", Higher, "Chunks in which those three disks moved exactly 7 times.",
                  unlessTallied(perfectChunks)),
      column<Row>("planning_ms", "The time from the onset to the first pick-up.", &Row::firstPickUp),
      column<Row>("first_move_ms", "The time from the onset to the end of the first move.", &Row::firstMove),
      column<Row>("total_ms", Lower, "The time from the onset to the end, or to the last time on record.",
                  &Row::total),
      column<Row>("execution_ms", Lower, "total_ms less planning_ms.", executionTime),
      column<Row>("pauses", "Moves that are marked as a pause.", pauseCount),
      column<Row>("pause_ms", "The latencies of those moves, added up.", pauseTime),
      column<Row>("planning_net_ms",
                  "planning_ms less that of the motor trial that replayed this one; it can be negative.",
                  &Row::netPlanning),
      column<Row>("execution_net_ms", Lower,
                  "execution_ms less that of the same motor trial; it can be negative.", &Row::netExecution),
      column<Row>(
          "points", Higher,
          "What the protocol's points setting gives the attempt that passes the trial; 0 for the others.",
          &Row::points),
      column<Row>("seen_before",
                  "The attempt before this one was interrupted or repeated, so the problem was not new.",
                  &Row::seenBefore),
      column<Row>("flagged",
                  "It was seen before, focus was lost, the computer slept, a press had no stamp or was "
                  "handled over 100 ms late, or its motor baseline is flagged.",
                  isFlagged),
  };
  return measures;
}

}  // namespace towerlab
