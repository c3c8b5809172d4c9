#pragma once

#include "platform/progress_report.h"
#include "store/access.h"

namespace towerlab {

struct Verification {
  std::size_t sessions = 0;
  /// A line each, which names the session where it is about one.
  std::vector<std::string> faults;
  /// About rescue files.
  std::vector<std::string> warnings;
};

/// It changes nothing. Throws only if the file cannot be opened at all.
Verification verifyDatabase(const DatabaseAccess& access, const ProgressReport& progress = ignoreProgress);

}  // namespace towerlab
