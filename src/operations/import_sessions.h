#pragma once

#include <string>
#include <vector>

#include "operations/progress_report.h"
#include "tables/scored_session.h"

namespace towerlab {

struct ImportResult {
  std::size_t added = 0;
  /// Were stored in part, and now have the rest of their events.
  std::size_t completed = 0;
  std::size_t alreadyThere = 0;
  std::vector<std::string> warnings;
};

/// Stores all of the sessions or none. A session from another database stops it if its code belongs to a
/// different participant here, unless `samePeople` says that equal codes are the same person.
ImportResult importSessions(const std::string& databasePath, std::vector<ScoredSession> sessions,
                            bool samePeople, const ProgressReport& progress = ignoreProgress);

}  // namespace towerlab
