#pragma once

#include <functional>
#include <string>
#include <vector>

#include "session/session.h"

namespace towerlab {

/// Copies one snapshot, whatever is being written meanwhile, and checks the copy before it takes its name.
/// `check` gets the copy's path before that, and may throw.
void copyDatabase(const std::string& path, const std::string& copyPath,
                  const std::function<void(const std::string&)>& check = {});

enum class BackupKind { Daily, BeforeUpgrade, BeforeRestore, Damaged };
constexpr auto namesOf(BackupKind /*tag*/) {
  return nameList("daily", "before-upgrade", "before-restore", "damaged");
}

struct AutomaticBackup {
  std::string path;
  BackupKind kind = BackupKind::Daily;
  Instant madeAt;

  /// It reads the whole file.
  bool isIntact() const;
};

/// Newest first. A damaged database that was put aside is among them.
std::vector<AutomaticBackup> automaticBackupsOf(const std::string& path);
/// Makes the folder, and gives a name in it for a backup made now.
std::string newBackupPath(const std::string& path, BackupKind kind);

/// Then drops the oldest of its kind, and an earlier daily one of the same day.
void makeAutomaticBackup(const std::string& path, BackupKind kind);
/// There is a database, and no daily backup of today.
bool isBackupDue(const std::string& path);

/// For a database that begins anew: the backups of the one before must neither be rotated away nor mixed with
/// its own. Returns where they went, or nothing if there were none.
std::string putEarlierBackupsAside(const std::string& path);

/// Where that has put any.
std::vector<std::string> earlierBackupFolders(const std::string& path);

/// Removes the half-made copies that a kill left in the folder.
void removeUnfinishedBackups(const std::string& path);

}  // namespace towerlab
