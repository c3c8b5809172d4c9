#pragma once

#include "store/merge/station_merger.h"

namespace towerlab {

/// All of them, or if anything stands in the way, a list of errors and no change. The keys of `access` are
/// tried on them too.
MergeResult mergeDatabases(const DatabaseAccess& access, const std::vector<std::string>& paths,
                           const MergePolicy& policy, const ProgressReport& progress = ignoreProgress);

/// What it came to, in sentences.
std::string describeMerge(const MergeResult& result);

}  // namespace towerlab
