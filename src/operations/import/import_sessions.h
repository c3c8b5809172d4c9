#pragma once

#include <string>
#include <vector>

#include "operations/import/importer.h"
#include "operations/import/log_set.h"
#include "store/access.h"

// An import stores all that it is given, or nothing.

namespace towerlab {

using SessionVisitor = std::function<void(ScoredSession&)>;

/// `feed` gives the visitor one session after another.
ImportResult importFeed(const DatabaseAccess& access, const std::function<void(const SessionVisitor&)>& feed,
                        bool samePeople);

ImportResult importSessions(const DatabaseAccess& access, std::vector<ScoredSession> sessions,
                            bool samePeople, const ProgressReport& progress = ignoreProgress);

/// The logs are checked before anything is written. Their options say whether equal codes are joined, and
/// whether bad sessions are skipped.
ImportResult importLogs(const DatabaseAccess& access, LogSet& logs, ImportPolicy policy,
                        const ProgressReport& progress = ignoreProgress);

}  // namespace towerlab
