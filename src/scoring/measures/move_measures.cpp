#include "scoring/measures/measures.h"

namespace towerlab {
namespace {

template <class Get>
auto ofSubgoal(Get get) {
  return [get](const MoveRecord& row) {
    return row.subgoal ? std::optional(get(row, *row.subgoal)) : std::nullopt;
  };
}

}  // namespace

const std::vector<MoveMeasure>& moveMeasures() {
  static const std::vector<MoveMeasure> all{
      {column<MoveRecord>("move", "The move's number in its attempt, from 1.", &MoveRecord::number),
       {.table = TableColumn{"Move"}}},
      {column<MoveRecord>("piece", "The piece that moved; in Hanoi, 1 is the smallest disk.",
                          &MoveRecord::piece),
       {.table = TableColumn{"Piece"}}},
      column<MoveRecord>("from", "The peg that it left.",
                         [](const MoveRecord& row) { return pegName(row.move.from); }),
      {column<MoveRecord>(measures::toPeg, "The peg that it was put on.",
                          [](const MoveRecord& row) { return pegName(row.move.to); }),
       {.table = TableColumn{"Pegs"}}},
      column<MoveRecord>("position", "The position after the move.",
                         [](const MoveRecord& row) { return row.position.text(); }),
      column<MoveRecord>("distance", "The fewest moves from that position to the goal.",
                         &MoveRecord::distance),
      {column<MoveRecord>("direction",
                          "Whether that distance fell (toward), stayed (sideways) or rose (away).",
                          &MoveRecord::direction),
       {.table = TableColumn{"Direction", lastInList,
                             "Whether the move left the goal nearer, as far, or further away."}}},
      column<MoveRecord>("reversal", "The move takes back the one before it.", &MoveRecord::reversal),
      column<MoveRecord>("revisit", "The attempt had been in this position before, or started in it.",
                         &MoveRecord::revisit),
      column<MoveRecord>("trial_ms", "When the piece was put down, since the onset and without paused time.",
                         &MoveRecord::trialTime),
      column<MoveRecord>("session_ms", "When it was put down, since the session began and with paused time.",
                         &MoveRecord::sessionTime),
      {column<MoveRecord>("latency_ms",
                          "The time from the end of the previous move, or the onset, to this one's end.",
                          &MoveRecord::latency),
       {.table = TableColumn{"Time"}, .standsInFor = measures::thinkTime}},
      {column<MoveRecord>(measures::thinkTime,
                          "The part of the latency before the pick-up that began this move.",
                          &MoveRecord::think),
       {.table = TableColumn{"Think", lastInList, "From the move before until the piece was lifted."}}},
      {column<MoveRecord>("carry_ms", "The part of the latency after that pick-up.", &MoveRecord::carry),
       {.table = TableColumn{"Carry", lastInList, "From lifting the piece until it was put down."}}},
      column<MoveRecord>("pause",
                         "It is not the first move, and the longest segment of its latency, cut at each "
                         "violation and put-back, reached the session's pause threshold.",
                         &MoveRecord::pause),
      column<MoveRecord>("corrected", "The latency includes a violation or a put-back.",
                         &MoveRecord::corrected),
      column<MoveRecord>("subgoal",
                         "The largest disk that was off its goal peg before the move (three-peg Hanoi).",
                         ofSubgoal([](const MoveRecord&, Subgoal subgoal) { return subgoal.disk; })),
      column<MoveRecord>(
          "subgoal_depth",
          "The number of disks in the chain of subgoals for that disk, itself included (three-peg "
          "Hanoi).",
          ofSubgoal([](const MoveRecord&, Subgoal subgoal) { return subgoal.depth; })),
      column<MoveRecord>(
          "subgoal_lost", "The disk moved was larger than the subgoal (three-peg Hanoi).",
          ofSubgoal([](const MoveRecord& row, Subgoal subgoal) { return row.piece > subgoal.disk; })),
  };
  return all;
}

}  // namespace towerlab
