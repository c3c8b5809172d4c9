#include "scoring/measures.h"

namespace towerlab {
namespace {

using Row = MoveRecord;

template <class Get>
auto ofSubgoal(Get get) {
  return [get](const Row& row) { return row.subgoal ? std::optional(get(row, *row.subgoal)) : std::nullopt; };
}

}  // namespace

const std::vector<Column<MoveRecord>>& moveMeasures() {
  static const std::vector<Column<Row>> measures{
      column<Row>("move", "The move's number in its attempt, from 1.", &Row::number),
      column<Row>("piece", "The piece that moved; in Hanoi, 1 is the smallest disk.", &Row::piece),
      column<Row>("from", "The peg that it left.", [](const Row& row) { return pegName(row.move.from); }),
      column<Row>("to", "The peg that it was put on.", [](const Row& row) { return pegName(row.move.to); }),
      column<Row>("position", "The position after the move.",
                  [](const Row& row) { return row.position.text(); }),
      column<Row>("distance", "The least number of moves from that position to the goal.", &Row::distance),
      column<Row>("direction", "Whether that distance fell (toward), stayed (sideways) or rose (away).",
                  &Row::direction),
      column<Row>("reversal", "The move takes back the one before it.", &Row::reversal),
      column<Row>("revisit", "The attempt had been in this position before, or started in it.",
                  &Row::revisit),
      column<Row>("trial_ms", "When the piece was put down, since the onset and without paused time.",
                  &Row::trialTime),
      column<Row>("session_ms", "When it was put down, since the session began and with paused time.",
                  &Row::sessionTime),
      column<Row>("latency_ms",
                  "The time from the end of the previous move, or the onset, to this one's end.",
                  &Row::latency),
      column<Row>("think_ms", "The part of the latency before the pick-up that began this move.",
                  &Row::think),
      column<Row>("carry_ms", "The part of the latency after that pick-up.", &Row::carry),
      column<Row>("pause", "The latency reached the session's pause threshold, and it is not the first move.",
                  &Row::pause),
      column<Row>("corrected", "The latency includes a violation or a put-back.", &Row::corrected),
      column<Row>("subgoal", "The largest disk that was off its goal peg before the move (three-peg Hanoi).",
                  ofSubgoal([](const Row&, Subgoal subgoal) { return subgoal.disk; })),
      column<Row>("subgoal_depth",
                  "The number of disks in the chain of subgoals for that disk, itself included (three-peg "
                  "Hanoi).",
                  ofSubgoal([](const Row&, Subgoal subgoal) { return subgoal.depth; })),
      column<Row>("subgoal_lost", "The disk moved was larger than the subgoal (three-peg Hanoi).",
                  ofSubgoal([](const Row& row, Subgoal subgoal) { return row.piece > subgoal.disk; })),
  };
  return measures;
}

}  // namespace towerlab
