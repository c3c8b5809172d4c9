#pragma once

#include <string>
#include <vector>

#include "session/session.h"

// A session that the database will not take is kept in a JSON file, which `import` reads.

namespace towerlab {

/// Where the session's file may be, best first.
std::vector<std::string> rescuePaths(const Session& session);

/// Returns its path, or an empty one if it could be written nowhere.
std::string writeRescueFile(const Session& session);

}  // namespace towerlab
