#include "scoring/replay.h"

#include <memory_resource>
#include <unordered_set>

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

void markRevisits(Attempt& attempt) {
  std::pmr::monotonic_buffer_resource memory;
  // Most moves come nearer the goal than any before, so they are new. Only the others need hashing.
  std::pmr::vector<const Position*> firstByGain(&memory);
  std::pmr::unordered_set<std::string_view> others(&memory);
  firstByGain.reserve(attempt.moves.size() + 1);
  firstByGain.push_back(&attempt.play.problem->start);
  for (MoveRecord& move : attempt.moves) {
    if (const std::int64_t gain = attempt.minMoves - move.distance; gain == std::ssize(firstByGain)) {
      firstByGain.push_back(&move.position);
    } else {
      move.revisit =
          (gain >= 0 && move.position == *firstByGain[gain]) || !others.insert(move.position.bytes()).second;
    }
  }
}

/// A time that may not be known, in one word. The processor stalls on copying a std::optional that it has
/// just made, and a replay would do little else.
class ReplayTime {
 public:
  ReplayTime() = default;
  explicit ReplayTime(const std::optional<Millis>& time) : count_(time ? time->count() : unknown) {}

  bool isKnown() const { return count_ != unknown; }
  ReplayTime since(ReplayTime earlier) const {
    ReplayTime interval;
    interval.count_ = isKnown() && earlier.isKnown() ? count_ - earlier.count_ : unknown;
    return interval;
  }
  void storeIn(std::optional<Millis>& time) const {
    if (isKnown()) {
      time.emplace(count_);
    } else {
      time.reset();
    }
  }
  /// One that is not known is the least.
  auto operator<=>(const ReplayTime&) const = default;

 private:
  static constexpr Millis::rep unknown = std::numeric_limits<Millis::rep>::min();
  Millis::rep count_ = unknown;
};

/// The longest of the intervals between some times. One unknown time makes it unknown.
class LongestInterval {
 public:
  void add(ReplayTime time) {
    isKnown_ = isKnown_ && time.isKnown();
    longest_ = std::max(longest_, time.since(latest_));
    latest_ = time;
  }
  ReplayTime value() const { return isKnown_ ? longest_ : ReplayTime(); }

 private:
  bool isKnown_ = true;
  ReplayTime latest_;
  ReplayTime longest_;
};

class Replay {
 public:
  Replay(Attempt& attempt, const Event& onset, std::size_t likelyMoves)
      : attempt_(attempt),
        clock_(onset.trialTime || onset.sessionTime ? &Event::trialTime : &Event::sessionTime),
        moveEnd_(clock_ == &Event::trialTime ? std::optional(Millis(0)) : std::nullopt),
        problem_(*attempt.play.problem),
        goalDistance_(problem_.puzzle, problem_.goal),
        pegs_(problem_.start.pegsByPiece()),
        goalPegs_(problem_.goal.pegsByPiece()) {
    attempt.moves.reserve(likelyMoves);
  }

  void take(const Event& event) {
    attempt_.play.apply(event);
    const ReplayTime time(event.*clock_);
    // An attempt that was cut off lasted until the last thing known of it.
    if (event.attempt && !isObservation(event.kind)) {
      attempt_.total = event.trialTime;
      end_ = time;
    }
    // Many logs time only the placements.
    if (isResponse(event.kind) && (time.isKnown() || event.kind != EventKind::Select)) {
      waits_.add(time);
      lastPress_ = time;
    }
    if (event.kind == EventKind::Select) {
      pickUp_ = time;
      if (!std::exchange(hasPickedUp_, true)) {
        attempt_.firstPickUp = event.trialTime;
        firstPickUp_ = time;
      }
    } else if (event.kind == EventKind::Move) {
      addMove(event);

      pickUp_ = {};
      corrected_ = false;
    } else if (event.kind == EventKind::Answer) {
      attempt_.answerTime = event.trialTime;
    } else if (event.kind == EventKind::Unlock) {
      attempt_.preview = Millis(event.amount.value());
    } else if (event.kind == EventKind::TalliedMoves) {
      attempt_.firstMove = event.trialTime;
      attempt_.knowsViolations = false;
    } else if (event.kind == EventKind::TalliedViolations) {
      attempt_.knowsViolations = true;
    } else if (event.kind == EventKind::PutBack) {
      segments_.add(time);
      corrected_ = true;
    } else if (event.kind == EventKind::Violation) {
      ++attempt_.violationsByKind.at(static_cast<std::size_t>(event.violation.value()));
      segments_.add(time);
      corrected_ = true;
    }
  }

  void finish() {
    end_.since(firstPickUp_).storeIn(attempt_.execution);
    if (!attempt_.play.solved() && lastPress_.isKnown() && end_ > lastPress_) {
      waits_.add(end_);
    }
    waits_.value().storeIn(attempt_.longestWait);
    attempt_.outlastedItsPresses = end_ > (lastPress_.isKnown() ? lastPress_ : ReplayTime(Millis(0)));
    markRevisits(attempt_);
  }

 private:
  void addMove(const Event& event) {
    MoveRecord& record = attempt_.moves.emplace_back();
    const MoveRecord* previous = attempt_.moves.size() == 1 ? nullptr : &record - 1;
    const ReplayTime time(event.*clock_);
    const ReplayTime before = std::exchange(moveEnd_, time);
    record.number = static_cast<int>(attempt_.moves.size());
    record.move = {event.from.value(), event.peg.value()};
    record.position = attempt_.play.position;
    record.piece = record.position.top(record.move.to).value();
    if (problem_.isClassic()) {
      record.subgoal = classicSubgoal(pegs_, goalPegs_, record.position.pieceCount());
      pegs_[record.piece] = static_cast<std::uint8_t>(record.move.to);
    }
    record.distance = static_cast<std::int64_t>(
        problem_.isClassic() ? classicDistance(pegs_, goalPegs_, record.position.pieceCount())
                             : goalDistance_.from(record.position));
    record.direction =
        directionOf(previous == nullptr ? attempt_.minMoves : previous->distance, record.distance);
    record.reversal = previous != nullptr && previous->move == Move{record.move.to, record.move.from};
    record.corrected = corrected_;
    record.trialTime = event.trialTime;
    record.sessionTime = event.sessionTime;
    if (previous == nullptr) {
      attempt_.firstMove = event.trialTime;
    }
    time.since(before).storeIn(record.latency);
    pickUp_.since(before).storeIn(record.think);
    time.since(pickUp_).storeIn(record.carry);
    segments_.add(time);
    segments_.value().storeIn(record.longestSegment);
    segments_ = {};
    segments_.add(time);
  }

  Attempt& attempt_;
  /// A log that does not say when its trials began has only the session's clock.
  std::optional<Millis> Event::* clock_;
  ReplayTime moveEnd_;
  const Problem& problem_;
  GoalDistance goalDistance_;
  /// Kept up for the formulas of three pegs.
  PegsByPiece pegs_;
  PegsByPiece goalPegs_;
  ReplayTime pickUp_;
  ReplayTime firstPickUp_;
  ReplayTime lastPress_;
  ReplayTime end_;
  LongestInterval waits_;
  /// Of the latency since the last move.
  LongestInterval segments_;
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
  Replay replay(attempt, onset, events.size() / 2);

  for (const Event& event : events) {
    ++attempt.eventCount;
    replay.take(event);
    if (event.kind == EventKind::TrialEnd) {
      attempt.outcome = event.outcome.value();
      break;
    }
  }
  replay.finish();
  attempt.input = inputQuality(events.first(attempt.eventCount));
  return attempt;
}

}  // namespace towerlab
