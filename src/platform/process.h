#pragma once

#include <string>
#include <vector>

namespace towerlab {

/// Call once the application object exists, since making it takes on the user's locale.
void prepareProcess();

/// False where a window cannot be opened, which Qt would answer by aborting.
bool hasDisplay();

/// In the user's data folder.
std::string defaultDatabasePath();

/// Where to try to keep a session that the database will not take, best first.
std::vector<std::string> rescueFolders();

}  // namespace towerlab
