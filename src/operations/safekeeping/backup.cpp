#include "operations/safekeeping/backup.h"

#include <QFileInfo>

#include "operations/database_change.h"
#include "operations/safekeeping/verify_database.h"
#include "store/safekeeping/audit.h"
#include "store/safekeeping/backups.h"
#include "store/safekeeping/erasures.h"
#include "store/sessions/session_reading.h"

namespace towerlab {
namespace {

void checkIsEarlierBackup(Connection& connection, const std::string& path) {
  if (QFileInfo(QString::fromStdString(path + "-wal")).size() > 0 || WriteLock::isHeld(path)) {
    throw Error("that database is in use; choose another file");
  }
  DatabaseReader old(path);
  bool isEarlier = stationOf(old.connection()) == stationOf(connection);
  for (const std::string& uuid : sessionUuids(old.connection())) {
    isEarlier = isEarlier && (findSession(connection, uuid) || isErased(connection, uuid));
  }
  if (!isEarlier) {
    throw Error("that is another database, or has sessions that this one lacks; choose another file");
  }
}

}  // namespace

BackupResult backUp(const DatabaseAccess& access, const std::string& outputPath,
                    const ProgressReport& progress) {
  refuseToOverwrite(access.path, outputPath);
  readDatabase(access, [&](Connection& connection) {
    if (const std::string damage = damageOf(access.path); !damage.empty()) {
      throw Error("it is damaged ({}); recover it first", damage);
    }
    if (QFileInfo(QString::fromStdString(outputPath)).size() > 0) {
      within(outputPath, [&] { checkIsEarlierBackup(connection, outputPath); });
    }
  });
  Verification copy;
  within(access.path, [&] {
    copyDatabase(access.path, outputPath, [&](const std::string& fresh) {
      copy = verifyDatabase(access.to(fresh), progress);
      if (!copy.faults.empty() && QFileInfo(QString::fromStdString(outputPath)).size() > 0) {
        throw Error("{}; so the earlier backup {} is kept. Recover it, or back up to a new file",
                    copy.faults.front(), outputPath);
      }
    });
  });
  leaveAuditEntry(access, "backup", "", static_cast<std::int64_t>(copy.sessions));
  return {copy.sessions, copy.faults};
}

}  // namespace towerlab
