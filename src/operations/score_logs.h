#pragma once

#include <string>
#include <vector>

#include "exchange/logged_session.h"
#include "operations/progress_report.h"
#include "tables/scored_session.h"

namespace towerlab {

struct ScoredLogs {
  /// Each once, in the order in which they happened.
  std::vector<ScoredSession> sessions;
  std::vector<std::string> warnings;
};

/// Reads move logs and JSON exports. Throws, naming the file and the place in it, unless all are sound.
ScoredLogs scoreLogs(const std::vector<std::string>& paths, const LogOptions& options,
                     const ProgressReport& progress = ignoreProgress);

}  // namespace towerlab
