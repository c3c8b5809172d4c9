#pragma once

#include "scoring/analysis.h"

namespace towerlab {

/// Fills in `points` for every attempt at a trial that has a rule for them.
void awardPoints(std::vector<Attempt>& attempts);

/// Over the test trials; empty if none of them has a rule.
std::optional<std::int64_t> sessionPoints(const Analysis& analysis);

/// The most that the test trials can earn.
std::int64_t maxPoints(const Protocol& protocol);

}  // namespace towerlab
