#pragma once

#include <vector>

#include "session/manager/input.h"
#include "session/manager/state.h"

namespace towerlab {

/// A screen cannot be passed this soon, so that a press meant for the one before does not skip it.
constexpr Millis minScreenTime{300};

/// The session manager: moves `state` on by one input, and returns the events that this makes.
/// `time` counts from the session's beginning. It has no clock, file or widget of its own.
std::vector<Event> advance(SessionState& state, const Input& input, Millis time);

/// Gives `event` its time, and the attempt that is under way, if one is.
Event withTimeAndTrial(const SessionState& state, Event event, Millis time);

}  // namespace towerlab
