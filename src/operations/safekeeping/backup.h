#pragma once

#include "platform/progress_report.h"
#include "store/access.h"

namespace towerlab {

struct BackupResult {
  std::size_t sessions = 0;
  /// The faults of the copy, which are the database's own.
  std::vector<std::string> warnings;
};

/// Safe during a session. It replaces only an earlier backup of the same database, so that no session can be
/// lost.
BackupResult backUp(const DatabaseAccess& access, const std::string& outputPath,
                    const ProgressReport& progress = ignoreProgress);

}  // namespace towerlab
