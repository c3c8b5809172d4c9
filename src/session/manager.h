#pragma once

#include <optional>
#include <vector>

#include "session/state.h"

namespace towerlab {

enum class Action {
  Begin,
  /// The participant presses a peg.
  Press,
  PassScreen,
  /// The board is now on show.
  Onset,
  /// Time has gone by, and every press up to it has been given.
  Tick,
  Pause,
  Resume,
  Skip,
  Abort,
};

struct Input {
  Action action = Action::Tick;
  /// Empty for a press that hit no peg.
  std::optional<Peg> peg;
  RawInput raw;
};

/// A screen cannot be passed this soon, so that a press meant for the one before does not skip it.
constexpr Millis screenDeafTime{300};

/// The session manager: moves `state` on by one input, and returns the events that this makes.
/// `time` counts from the session's beginning. It has no clock, file or widget of its own.
std::vector<Event> advance(SessionState& state, const Input& input, Millis time);

}  // namespace towerlab
