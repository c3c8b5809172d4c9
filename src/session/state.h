#pragma once

#include <memory>
#include <optional>

#include "session/event.h"
#include "session/play.h"
#include "session/progress.h"

namespace towerlab {

enum class Phase {
  NotStarted,
  /// `screen` is up, and waits to be passed.
  OnScreen,
  /// The board of `trial` is to be shown, and its clock has not started.
  AwaitingOnset,
  Solving,
  Ended,
};

/// Where a session stands. Only events change it, so replaying a stored log rebuilds it.
struct SessionState {
  explicit SessionState(std::shared_ptr<const Protocol> given) : protocol(std::move(given)) {}

  void apply(const Event& event);

  const Settings& settings() const { return protocol->trial(trial).settings; }
  /// The time since the onset, less pauses.
  Millis trialTime(Millis sessionTime) const { return pausedAt.value_or(sessionTime) - trialClockZero; }
  /// The last session time at which a press still counts; empty while no limit is running.
  std::optional<Millis> deadline() const;

  std::shared_ptr<const Protocol> protocol;
  Phase phase = Phase::NotStarted;
  Screen screen = Screen::Instructions;
  /// The trial being solved or about to be, or on the screen after a trial, the one that has just ended.
  TrialIndex trial;
  /// The latest attempt. It stays after its end, for the screen that follows.
  Play play;
  std::optional<Outcome> outcome;
  Progress progress;

  /// Session times.
  Millis latest{};
  /// When the present screen or board came up.
  Millis shownAt{};
  Millis trialClockZero{};
  std::optional<Millis> pausedAt;
};

}  // namespace towerlab
