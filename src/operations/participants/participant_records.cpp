#include "operations/participants/participant_records.h"

#include "operations/database_change.h"
#include "store/participants/ages.h"
#include "store/safekeeping/audit.h"
#include "store/sessions/session_writing.h"

namespace towerlab {

ParticipantRecord saveParticipant(const DatabaseAccess& access, ParticipantRecord record) {
  changeDatabase(access, [&](Connection& connection) {
    const bool isNew = record.uuid.empty();
    writeParticipant(connection, record);
    writeAuditEntry(connection, isNew ? "add_participant" : "edit_participant", record.uuid, 1);
  });
  return record;
}

void refreshAges(const DatabaseAccess& access) {
  if (readDatabase(access, hasStaleAges)) {
    changeDatabase(access, refreshAllAges);
  }
}

std::optional<ParticipantRecord> loadParticipant(const DatabaseAccess& access, const std::string& code) {
  if (!hasDatabase(access.path)) {
    return std::nullopt;
  }
  return readDatabase(access,
                      [&](Connection& connection) { return findParticipantRecord(connection, code); });
}

}  // namespace towerlab
