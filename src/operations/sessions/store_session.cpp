#include "operations/sessions/store_session.h"

#include "operations/database_change.h"
#include "store/safekeeping/audit.h"
#include "store/sessions/score_cache.h"
#include "store/sessions/session_reading.h"
#include "store/sessions/session_writing.h"

namespace towerlab {

StoredSession storeSession(const DatabaseAccess& access, Session session) {
  ScoredSession scored = score(std::move(session), std::nullopt);
  std::vector<std::string> warnings = changeDatabase(access, [&](Connection& connection) {
    const std::int64_t row = insertSession(connection, scored.session);
    cacheScores(connection, row, scored.analysis);
    writeAuditEntry(connection, "session", scored.session.uuid, 1, scored.session.examiner);
    rebuildStaleScores(connection);
    scored.visit = visitOf(connection, scored.session.participant.code, row);
  });
  return {std::move(scored), std::move(warnings)};
}

}  // namespace towerlab
