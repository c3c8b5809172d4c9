#pragma once

#include <vector>

#include "store/access.h"

namespace towerlab {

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
