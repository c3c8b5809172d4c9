#include "scoring/replay.h"

#include <set>

#include "protocol/protocol_check.h"
#include "puzzle/goal_distance.h"

namespace towerlab {
namespace {

Direction directionOf(std::int64_t distanceBefore, std::int64_t distanceAfter) {
  if (distanceAfter == distanceBefore) {
    return Direction::Sideways;
  }
  return distanceAfter < distanceBefore ? Direction::Toward : Direction::Away;
}

class Replay {
 public:
  explicit Replay(Attempt& attempt)
      : attempt_(attempt),
        problem_(*attempt.play.problem),
        goalDistance_(problem_.puzzle, problem_.goal),
        visited_{problem_.start} {}

  void take(const Event& event) {
    const Position before = attempt_.play.position;
    attempt_.play.apply(event);
    if (event.kind == EventKind::Select) {
      pickUp_ = event.trialTime;
      if (!std::exchange(hasPickedUp_, true)) {
        attempt_.firstPickUp = pickUp_;
      }
    } else if (event.kind == EventKind::Move) {
      attempt_.moves.push_back(describeMove(before, event));
      attempt_.firstMove = attempt_.moves.front().trialTime;
      pickUp_.reset();
      corrected_ = false;
    } else if (event.kind == EventKind::TalliedMoves) {
      attempt_.firstMove = event.trialTime;
      attempt_.knowsViolations = false;
    } else if (event.kind == EventKind::TalliedViolations) {
      attempt_.knowsViolations = true;
    } else if (event.kind == EventKind::PutBack) {
      corrected_ = true;
    } else if (event.kind == EventKind::Violation) {
      ++attempt_.violationsByKind.at(static_cast<std::size_t>(event.violation.value()));
      corrected_ = true;
    }
  }

 private:
  MoveRecord describeMove(const Position& before, const Event& event) {
    const MoveRecord* previous = attempt_.moves.empty() ? nullptr : &attempt_.moves.back();
    const std::optional<Millis> since = previous == nullptr ? Millis(0) : previous->trialTime;
    const Move move{event.from.value(), event.peg.value()};
    const Position& after = attempt_.play.position;
    const auto distance = static_cast<std::int64_t>(goalDistance_.from(after));
    return {
        .number = attempt_.play.moves,
        .piece = before.top(move.from).value(),
        .move = move,
        .position = after,
        .distance = distance,
        .direction = directionOf(previous == nullptr ? attempt_.minMoves : previous->distance, distance),
        .reversal = previous != nullptr && previous->move == Move{move.to, move.from},
        .revisit = !visited_.insert(after).second,
        .corrected = corrected_,
        .subgoal = problem_.isClassic() ? std::optional(classicSubgoal(before, problem_.goal)) : std::nullopt,
        .trialTime = event.trialTime,
        .sessionTime = event.sessionTime,
        .latency = between(since, event.trialTime),
        .think = between(since, pickUp_),
        .carry = between(pickUp_, event.trialTime),
    };
  }

  Attempt& attempt_;
  const Problem& problem_;
  GoalDistance goalDistance_;
  std::set<Position> visited_;
  std::optional<Millis> pickUp_;
  bool hasPickedUp_ = false;
  bool corrected_ = false;
};

}  // namespace

Attempt replayAttempt(const std::shared_ptr<const Protocol>& protocol, std::span<const Event> events) {
  const Event& onset = events.front();
  Attempt attempt{.protocol = protocol,
                  .index = onset.trialIndex().value(),
                  .number = onset.attempt.value(),
                  .play = Play::begin(onset.problem),
                  .minMoves = checkTrialProblem(*onset.problem)};
  Replay replay(attempt);

  for (const Event& event : events) {
    ++attempt.eventCount;
    replay.take(event);
    // An attempt that was cut off lasted until the last thing known of it.
    if (event.attempt && !isObservation(event.kind)) {
      attempt.total = event.trialTime;
    }
    if (event.kind == EventKind::TrialEnd) {
      attempt.outcome = event.outcome.value();
      break;
    }
  }
  attempt.input = inputQuality(events.first(attempt.eventCount));
  return attempt;
}

}  // namespace towerlab
