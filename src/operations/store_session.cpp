#include "operations/store_session.h"

#include "operations/change.h"
#include "store/score_cache.h"
#include "store/session_reading.h"
#include "store/session_writing.h"

namespace towerlab {

ScoredSession storeSession(const std::string& databasePath, Session session) {
  ScoredSession scored = score(std::move(session), std::nullopt);
  changeDatabase(databasePath, [&](Connection& connection) {
    const std::int64_t row = insertSession(connection, scored.session);
    cacheScores(connection, row, scored.analysis);
    writeAuditEntry(connection, "session", scored.session.uuid, 1);
    rebuildStaleScores(connection);
    scored.visit = visitOf(connection, scored.session.participant.code, row);
  });
  return scored;
}

}  // namespace towerlab
