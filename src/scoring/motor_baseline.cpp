#include "scoring/motor_baseline.h"

#include <algorithm>
#include <map>

#include "scoring/attempt_scores.h"

namespace towerlab {

namespace {

using namespace std::chrono_literals;

bool isFinishedReplay(const Attempt& attempt) {
  return attempt.role() == Role::Motor && !attempt.isInvalid && isSolved(attempt);
}

/// From its first pick-up to its end there are two presses for each move, less one.
int intervalsIn(const Attempt& attempt) { return (2 * attempt.play.moves) - 1; }

/// What is usual in one session's baseline.
struct UsualTimes {
  std::optional<FractionalMillis> firstPickUp;
  std::optional<FractionalMillis> interval;
  std::optional<FractionalMillis> carry;
};

UsualTimes usualTimesBeside(const Attempt& judged, const std::vector<Attempt*>& replays) {
  std::vector<Millis> firstPickUps;
  std::vector<Millis> intervals;
  std::vector<Millis> carries;
  for (const Attempt* other : replays) {
    if (other != &judged && other->firstPickUp && other->execution) {
      firstPickUps.push_back(*other->firstPickUp);
      intervals.push_back(*other->execution / intervalsIn(*other));
    }
    for (const MoveRecord& move : other->moves) {
      if (move.carry) {
        carries.push_back(*move.carry);
      }
    }
  }
  return {median(firstPickUps), median(intervals), median(carries)};
}

bool exceeds(std::optional<Millis> time, std::optional<FractionalMillis> usual, double factor,
             Millis margin) {
  return time && usual && *time > factor * *usual && *time > *usual + margin;
}

/// Something other than the hand's speed took its time. docs/reference/measures.md gives the criteria.
bool isOutlier(const Attempt& replay, const UsualTimes& usual) {
  const bool startsLate = usual.firstPickUp ? exceeds(replay.firstPickUp, usual.firstPickUp, 3, 2s)
                                            : exceeds(replay.firstPickUp, usual.carry, 5, 5s);
  const bool isSlow =
      usual.interval && exceeds(replay.execution, *usual.interval * intervalsIn(replay), 2, 2s);
  return startsLate || isSlow || exceeds(replay.longestWait, usual.carry, 5, 5s);
}

void markOutliers(std::vector<Attempt>& attempts) {
  std::vector<Attempt*> replays;
  for (Attempt& attempt : attempts) {
    if (isFinishedReplay(attempt)) {
      replays.push_back(&attempt);
    }
  }
  for (Attempt* replay : replays) {
    replay->isOutlier = isOutlier(*replay, usualTimesBeside(*replay, replays));
  }
}

}  // namespace

void subtractMotorTimes(std::vector<Attempt>& attempts) {
  markOutliers(attempts);
  std::map<TrialIndex, Attempt*> counted;
  for (Attempt& attempt : attempts) {
    if (attempt.counted) {
      counted[attempt.index] = &attempt;
    }
    const auto source = attempt.trial().replays;
    if (source && attempt.isOutlier == false && counted.contains(*source) &&
        std::ranges::equal(attempt.moves, counted[*source]->moves, {}, &MoveRecord::move,
                           &MoveRecord::move)) {
      Attempt& test = *counted[*source];
      test.hasFlaggedBaseline = isFlagged(attempt);
      test.netPlanning = between(attempt.firstPickUp, test.firstPickUp);
      test.netExecution = between(attempt.execution, test.execution);
    }
  }
}

}  // namespace towerlab
