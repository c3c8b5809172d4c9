#pragma once

#include "session/entry/entered_attempt.h"

namespace towerlab {

/// Fills in an attempt's first-move and total times while the examiner mirrors it.
class Stopwatch {
 public:
  bool isRunning() const { return startedAt_ && !hasStoppedItself_; }
  Millis elapsed(Millis now) const { return now - startedAt_.value_or(now); }

  /// It runs on from the total time, if there is one.
  void start(EnteredAttempt& attempt, Millis now);
  void stop(EnteredAttempt& attempt, Millis now);
  /// Call it after each change to the attempt, and as time goes by. It stops at the goal and at a limit, and
  /// runs on if the move that stopped it is undone.
  void follow(EnteredAttempt& attempt, Millis now);

 private:
  std::optional<Millis> startedAt_;
  bool hasStoppedItself_ = false;
  /// A first move that was made before the start cannot be timed.
  bool timesFirstMove_ = false;
};

}  // namespace towerlab
