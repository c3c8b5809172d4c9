#pragma once

#include <string>

namespace towerlab {

/// Why a database should not lie there, if it is on a network drive or in a synced folder; otherwise empty.
std::string riskOfLocation(const std::string& path);

}  // namespace towerlab
