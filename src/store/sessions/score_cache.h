#pragma once

#include "scoring/measures/measures.h"
#include "store/sql.h"

// The session measures, kept so that a list of sessions need not replay each of them.

namespace towerlab {

/// From the cache if this scorer wrote it and it is intact, and otherwise from the events. It never writes.
SessionSummary loadSummary(Connection& connection, std::int64_t sessionRow);
/// Always from the events, so that damage to them shows. Such a session is marked, and has no scores.
SessionSummary loadCheckedSummary(Connection& connection, std::int64_t sessionRow);

/// Empty unless this scorer wrote it.
std::optional<std::string> cachedTextOf(Connection& connection, std::int64_t sessionRow);

std::string cacheTextOf(const Analysis& analysis);
void cacheScores(Connection& connection, std::int64_t sessionRow, const std::string& cacheText);
void cacheScores(Connection& connection, std::int64_t sessionRow, const Analysis& analysis);
/// It can take long, so a live session does not wait for it.
void rebuildStaleScores(Connection& connection);

}  // namespace towerlab
