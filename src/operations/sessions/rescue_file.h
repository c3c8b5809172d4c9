#pragma once

#include "session/session.h"
#include "store/sql.h"

namespace towerlab {

// A session that the database will not take is kept in a JSON file, which `import` reads.

struct RescueFile {
  std::string path;
  std::string sessionUuid;
  /// It was written for the database at this very path, and not for a copy of it elsewhere.
  bool isOwn = false;
};

/// Those that hold something of this database's sessions.
std::vector<RescueFile> rescueFilesOf(Connection& connection);
Session readRescueFile(const RescueFile& file);
/// For the user, who has to decide what becomes of it.
std::string describeRescueFile(const RescueFile& file);

/// Returns its path, or an empty one if it could be written nowhere.
std::string writeRescueFile(const Session& session, const std::string& databasePath);

/// Deletes those of erased sessions, and seals this database's own as it is sealed. Returns what it could not
/// do.
std::vector<std::string> purgeRescueFiles(Connection& connection);

}  // namespace towerlab
