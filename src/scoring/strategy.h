#pragma once

#include <cstdint>
#include <optional>

#include "scoring/analysis.h"

// Indicators of strategy. They exist only for Hanoi on three pegs, and are empty for the rest.

namespace towerlab {

std::optional<std::int64_t> subgoalsLost(const Attempt& attempt);

/// Empty with fewer than two moves.
std::optional<double> cadence(const Attempt& attempt);

/// Both need four disks or more.
std::optional<int> chunks(const Attempt& attempt);
std::optional<int> perfectChunks(const Attempt& attempt);

}  // namespace towerlab
