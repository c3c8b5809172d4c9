#pragma once

#include "store/access.h"
#include "tables/scored_session.h"

namespace towerlab {

/// As exportSessionToFolder(), with an entry in the audit trail. Notes are left out if the session `isSaved`;
/// otherwise this may be their only copy.
std::vector<std::string> exportOneSession(const DatabaseAccess& access, ScoredSession scored, bool isSaved,
                                          const std::string& folder);

}  // namespace towerlab
