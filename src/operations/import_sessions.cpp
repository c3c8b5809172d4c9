#include "operations/import_sessions.h"

#include <algorithm>

#include "session/hash.h"
#include "store/database.h"
#include "store/score_cache.h"
#include "store/session_reading.h"
#include "store/session_writing.h"

namespace towerlab {
namespace {

void checkIsSamePerson(Connection& connection, const Participant& participant) {
  const std::optional<std::string> known = participantUuid(connection, participant.code);
  if (known && !participant.uuid.empty() && *known != participant.uuid) {
    throw Error(
        "it has its own participant {}, who may be someone else; if equal codes are the same people, "
        "give --same-people",
        inQuotes(participant.code));
  }
}

/// Adds the events that the stored copy lacks, and says whether there were any.
bool completeSession(Connection& connection, std::int64_t row, const ScoredSession& scored) {
  const std::vector<Event> stored = loadSession(connection, row).events;
  const std::span incoming(scored.session.events);
  const auto [storedRest, incomingRest] =
      std::ranges::mismatch(stored, incoming, {}, canonicalBytes, canonicalBytes);
  if (incomingRest == incoming.end()) {
    return false;
  }
  if (storedRest != stored.end()) {
    throw Error("it has session {} with other events", scored.session.uuid);
  }
  appendEvents(connection, row, {incomingRest, incoming.end()});
  cacheScores(connection, row, scored.analysis);
  return true;
}

}  // namespace

ImportCounts importSessions(const std::string& databasePath, std::vector<ScoredSession> sessions,
                            bool samePeople) {
  return within(databasePath, [&] {
    DatabaseWriter database(databasePath);
    Connection& connection = database.connection();
    Transaction transaction(connection);
    ImportCounts counts;
    for (ScoredSession& scored : sessions) {
      if (const auto row = findSession(connection, scored.session.uuid)) {
        ++(completeSession(connection, *row, scored) ? counts.completed : counts.alreadyThere);
        continue;
      }
      if (!samePeople) {
        checkIsSamePerson(connection, scored.session.participant);
      }
      cacheScores(connection, insertSession(connection, scored.session), scored.analysis);
      ++counts.added;
    }
    if (const std::size_t changed = counts.added + counts.completed; changed > 0) {
      writeAuditEntry(connection, "import", "", static_cast<std::int64_t>(changed));
    }
    transaction.commit();
    return counts;
  });
}

}  // namespace towerlab
