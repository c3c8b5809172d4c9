#include "operations/safekeeping/database_health.h"

#include <QFileInfo>

#include "operations/database_change.h"
#include "platform/risky_location.h"
#include "store/database.h"
#include "store/safekeeping/backups.h"

namespace towerlab {

void checkOpenable(const std::string& path, bool canRestore) {
  if (!canRestore || automaticBackupsOf(path).empty()) {
    within(path, [&] { checkDatabaseFile(path); });
  }
}

Health checkAndBackUp(const DatabaseAccess& access, bool renews) {
  Health health{within(access.path, [&] { return damageOf(access.path); })};
  if (QFileInfo(QString::fromStdString(access.path)).size() == 0 &&
      !automaticBackupsOf(access.path).empty()) {
    health.damage = "the file is missing or empty";
  }
  if (const std::string risk = riskOfLocation(access.path); !risk.empty()) {
    health.warnings.push_back(risk);
  }
  if (health.damage.empty()) {
    std::ranges::move(finishDuePurge(access), std::back_inserter(health.warnings));
  }
  try {
    if (health.damage.empty() && (renews ? hasDatabase(access.path) : isBackupDue(access.path))) {
      makeAutomaticBackup(access.path, BackupKind::Daily);
    }
  } catch (const Error& error) {
    health.warnings.push_back(fmt::format("the automatic backup failed: {}", error.what()));
  }
  return health;
}

}  // namespace towerlab
