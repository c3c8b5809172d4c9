#include "operations/sessions/annotate_session.h"

#include "crypto/uuid.h"
#include "operations/database_change.h"
#include "platform/wall_clock.h"
#include "store/safekeeping/audit.h"
#include "store/sessions/annotations.h"
#include "store/sessions/score_cache.h"
#include "store/sessions/session_reading.h"
#include "store/sessions/session_writing.h"

namespace towerlab {
namespace {

Invalidation newEntry(std::optional<TrialIndex> trial, const std::string& reason,
                      const std::string& withdraws) {
  if (reason.empty()) {
    throw Error("a reason is needed");
  }
  return {randomUuid(), localIsoDate(wallClockNow()), trial, reason, withdraws};
}

void rescore(Connection& connection, std::int64_t row) {
  cacheScores(connection, row, loadCheckedSession(connection, row).analysis);
}

}  // namespace

void addNoteToSession(const DatabaseAccess& access, const std::string& sessionUuid, const std::string& text) {
  changeDatabase(access, [&](Connection& connection) {
    addNotes(connection, requireSession(connection, sessionUuid),
             std::array{Note{randomUuid(), localIsoDate(wallClockNow()), {}, text}});
    writeAuditEntry(connection, "note", sessionUuid, 1);
  });
}

void markInvalid(const DatabaseAccess& access, const std::string& sessionUuid,
                 std::optional<TrialIndex> trial, const std::string& reason) {
  changeDatabase(access, [&](Connection& connection) {
    const std::int64_t row = requireSession(connection, sessionUuid);
    addInvalidations(connection, row, std::array{newEntry(trial, reason, "")});
    rescore(connection, row);
    writeAuditEntry(connection, "invalidate", sessionUuid, 1);
  });
}

void markValidAgain(const DatabaseAccess& access, const std::string& sessionUuid,
                    std::optional<TrialIndex> trial, const std::string& reason) {
  changeDatabase(access, [&](Connection& connection) {
    const std::int64_t row = requireSession(connection, sessionUuid);
    for (const Invalidation& standing : inForce(loadInvalidations(connection, row))) {
      if (standing.trial == trial) {
        addInvalidations(connection, row, std::array{newEntry(trial, reason, standing.uuid)});
      }
    }
    rescore(connection, row);
    writeAuditEntry(connection, "revalidate", sessionUuid, 1);
  });
}

}  // namespace towerlab
