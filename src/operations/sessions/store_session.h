#pragma once

#include "store/access.h"
#include "tables/scored_session.h"

namespace towerlab {

struct StoredSession {
  ScoredSession scored;
  std::vector<std::string> warnings;
};

/// Stores a session that is already whole, such as one entered by hand, and gives it with its visit's number.
StoredSession storeSession(const DatabaseAccess& access, Session session);

}  // namespace towerlab
