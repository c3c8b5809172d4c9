#pragma once

#include <string>
#include <vector>

namespace towerlab {

/// Gives each session of a wide table its suffix, so that a suffix means one label for everybody. `labels`
/// has each participant's in the order of their visits, with an empty one for a session that has none. The
/// result has the same shape, and counts from 0.
std::vector<std::vector<std::size_t>> suffixesFor(const std::vector<std::vector<std::string>>& labels);

}  // namespace towerlab
