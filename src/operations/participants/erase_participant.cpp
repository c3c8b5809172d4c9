#include "operations/participants/erase_participant.h"

#include "operations/database_change.h"
#include "store/participants/participants.h"
#include "store/safekeeping/audit.h"
#include "store/safekeeping/backups.h"
#include "store/safekeeping/erasures.h"
#include "store/safekeeping/purge.h"
#include "store/sessions/replacements.h"
#include "store/sessions/session_reading.h"

namespace towerlab {
namespace {

/// Marks whoever has the code in an automatic backup and is no longer in the database, as after a restore.
/// Returns whether anyone has.
bool markThoseOnlyInBackups(Connection& connection, const std::string& code) {
  bool hasMarked = false;
  for (const AutomaticBackup& backup : automaticBackupsOf(connection.access().path)) {
    if (!backup.isIntact()) {
      continue;
    }
    const auto person = findParticipantRecord(DatabaseReader(backup.path).connection(), code);
    if (person && !findParticipant(connection, person->uuid)) {
      markErased(connection, person->uuid);
      hasMarked = true;
    }
  }
  return hasMarked;
}

}  // namespace

Erased eraseParticipant(const DatabaseAccess& access, const std::string& code) {
  requireDatabase(access);
  Erased result;
  result.warnings = changeDatabase(access, [&](Connection& connection) {
    std::string uuid;
    if (!markThoseOnlyInBackups(connection, code) || hasParticipant(connection, code)) {
      result.sessions = listSessions(connection, {code, true}).size();
      uuid = findParticipantRecord(connection, code).value().uuid;
      markErased(connection, uuid);
    }
    for (const std::string& each : applyErasures(connection)) {
      markCodeErased(connection, each);
    }
    eraseReplacedToo(connection);
    markCodeErased(connection, code);
    askForPurge(connection);
    writeAuditEntry(connection, "erase", uuid, static_cast<std::int64_t>(result.sessions));
  });
  for (const std::string& folder : earlierBackupFolders(access.path)) {
    result.warnings.push_back(
        fmt::format("{} has the backups of an earlier database of this name, where the code may be someone "
                    "else's; erase from each, or delete it",
                    folder));
  }
  result.warnings.emplace_back(
      "other copies may exist: backups made by hand, exports, reports, imported logs and other stations");
  return result;
}

}  // namespace towerlab
