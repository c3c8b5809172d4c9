#pragma once

#include "scoring/analysis.h"
#include "session/hash.h"
#include "store/sql.h"

namespace towerlab {

/// A whole session, with all that can be worked out for storing it on another thread than the one writer's.
struct PreparedSession {
  Session session;
  Digest chainHead;
  std::string cachedScores;
};

PreparedSession prepareSession(Session session, const Analysis& analysis);

/// As insertSession(), and caches its scores.
std::int64_t insertPreparedSession(Connection& connection, PreparedSession& prepared);

}  // namespace towerlab
