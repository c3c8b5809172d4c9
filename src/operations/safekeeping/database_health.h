#pragma once

#include <vector>

#include "store/access.h"

namespace towerlab {

/// Throws unless the file is a database, or is yet to be made. One with automatic backups was a database
/// once, whatever it looks like now, so it passes for a caller that `canRestore`.
void checkOpenable(const std::string& path, bool canRestore);

struct Health {
  /// Why the database cannot be used as it is; empty if it can.
  std::string damage;
  /// A failed backup, or a risky location.
  std::vector<std::string> warnings;
};

/// What the desk does as it opens a database: checks it and, if it is intact, makes the day's backup.
/// `renews` makes that again.
Health checkAndBackUp(const DatabaseAccess& access, bool renews);

}  // namespace towerlab
