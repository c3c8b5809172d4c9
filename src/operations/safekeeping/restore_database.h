#pragma once

#include "platform/progress_report.h"
#include "store/access.h"

namespace towerlab {

struct RestoreRequest {
  DatabaseAccess access;
  /// Empty for the newest intact automatic backup, if there is one.
  std::string backupPath;
  /// Keep whatever can still be read of the present file, and take from the backup only what it lacks.
  bool salvages = true;
  ProgressReport progress = ignoreProgress;
};

struct Restored {
  /// What it came to, in sentences.
  std::string summary;
  /// What could not be read, and is in no backup either; and any other warning.
  std::vector<std::string> losses;
};

/// Builds a new database, checks it, and puts it in the old one's place. The old file goes unchanged among
/// the automatic backups. Erasures, the passphrase and the audit trail are kept either way.
Restored restoreDatabase(const RestoreRequest& request);

}  // namespace towerlab
