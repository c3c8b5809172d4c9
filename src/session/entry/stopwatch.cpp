#include "session/entry/stopwatch.h"

namespace towerlab {

void Stopwatch::start(EnteredAttempt& attempt, Millis now) {
  startedAt_ = now - attempt.total.value_or(Millis(0));
  hasStoppedItself_ = false;
  timesFirstMove_ = !attempt.isTally && attempt.play().moves == 0;
  if (timesFirstMove_) {
    attempt.firstMove.reset();
  }
  attempt.ranOutOfTime = false;
  attempt.total.reset();
}

void Stopwatch::stop(EnteredAttempt& attempt, Millis now) {
  if (isRunning()) {
    attempt.total = std::min(elapsed(now), attempt.trial().settings.timeLimit.value_or(Millis::max()));
    attempt.ranOutOfTime = *attempt.total < elapsed(now);
  }
  startedAt_.reset();
}

void Stopwatch::follow(EnteredAttempt& attempt, Millis now) {
  if (!startedAt_) {
    return;
  }
  const bool isOver = !attempt.isTally && attempt.isOver();
  if (hasStoppedItself_ && attempt.isOver()) {
    return;
  }
  if (std::exchange(hasStoppedItself_, false)) {
    attempt.total.reset();
  }
  if (elapsed(now) > attempt.trial().settings.timeLimit.value_or(Millis::max())) {
    stop(attempt, now);
    return;
  }
  if (timesFirstMove_) {
    attempt.firstMove =
        attempt.play().moves == 0 ? std::nullopt : std::optional(attempt.firstMove.value_or(elapsed(now)));
  }
  if (isOver) {
    attempt.total = elapsed(now);
    hasStoppedItself_ = true;
  }
}

}  // namespace towerlab
