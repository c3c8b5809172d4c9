#include "store/sessions/prepared_session.h"

#include "store/sessions/checked_session.h"
#include "store/sessions/score_cache.h"
#include "store/sessions/session_writing.h"

namespace towerlab {

PreparedSession prepareSession(Session session, const Analysis& analysis) {
  const Digest head = chainHeadOf(session);
  return {std::move(session), head, cacheTextOf(analysis)};
}

std::int64_t insertPreparedSession(Connection& connection, PreparedSession& prepared) {
  const std::int64_t row = insertSession(connection, prepared.session, prepared.chainHead);
  cacheScores(connection, row, prepared.cachedScores);
  return row;
}

}  // namespace towerlab
