#pragma once

#include <optional>

#include "session/manager/input.h"
#include "session/manager/state.h"

namespace towerlab {

/// The event that one of the participant's presses, drags or touches makes, if it makes any.
/// Its time and its trial are left for the session manager to fill in.
std::optional<Event> responseTo(const SessionState& state, const Input& input, Millis time);

}  // namespace towerlab
