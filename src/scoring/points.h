#pragma once

#include "scoring/analysis.h"

namespace towerlab {

/// Fills in `points` for every attempt at a trial that has a rule for them.
void awardPoints(std::vector<Attempt>& attempts);

/// Over the test trials; empty if none of them has a rule.
std::optional<std::int64_t> sessionPoints(const Analysis& analysis);

}  // namespace towerlab
