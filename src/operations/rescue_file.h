#pragma once

#include <string>
#include <vector>

#include "session/session.h"

// A session that the database will not take is kept in a JSON file, which `import` reads.

namespace towerlab {

struct RescueFile {
  std::string path;
  std::string sessionUuid;
};

/// Of any database.
std::vector<RescueFile> findRescueFiles();

/// Returns its path, or an empty one if it could be written nowhere.
std::string writeRescueFile(const Session& session);

}  // namespace towerlab
