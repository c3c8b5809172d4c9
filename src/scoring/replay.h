#pragma once

#include <span>

#include "scoring/analysis.h"

namespace towerlab {

/// Replays from an onset to the trial's end, or to the end of `events` if the attempt was cut off.
/// What depends on the rest of the session (`counted`, `pause`) is left for analyse().
Attempt replayAttempt(const std::shared_ptr<const Protocol>& protocol, std::span<const Event> events);

}  // namespace towerlab
