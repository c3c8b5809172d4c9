#include "operations/safekeeping/restore_database.h"

#include <QDir>

#include <ranges>
#include <set>

#include "operations/database_change.h"
#include "operations/safekeeping/verify_database.h"
#include "platform/scratch_folder.h"
#include "store/corrections/ownership.h"
#include "store/database_files.h"
#include "store/merge/station_merger.h"
#include "store/participants/ages.h"
#include "store/safekeeping/audit.h"
#include "store/safekeeping/backups.h"
#include "store/safekeeping/erasures.h"
#include "store/safekeeping/purge.h"
#include "store/sessions/event_columns.h"
#include "store/sessions/imports.h"
#include "store/sessions/replacements.h"
#include "store/sessions/score_cache.h"
#include "store/sessions/session_reading.h"

namespace towerlab {
namespace {

/// Newest first.
std::vector<AutomaticBackup> intactBackupsOf(const std::string& path) {
  std::vector<AutomaticBackup> backups = automaticBackupsOf(path);
  std::erase_if(backups, [](const AutomaticBackup& backup) { return !backup.isIntact(); });
  return backups;
}

/// What a restore put aside was not wanted.
bool isWantedBack(const AutomaticBackup& backup) { return backup.kind != BackupKind::BeforeRestore; }

void checkIsOfSameStation(const std::string& backupPath, const std::string& path) {
  if (hasDatabase(path) && damageOf(path).empty() && damageOf(backupPath).empty() &&
      readDatabase(path, stationOf) != readDatabase(backupPath, stationOf)) {
    throw Error("{} is not a backup of it, but another database; merge adds that one's sessions", backupPath);
  }
}

void takeAll(StationMerger& merger, const ProgressReport& progress) {
  merger.takeReplacements();
  merger.takeSessions(progress);
  merger.takeAnnotations();
  merger.takeNormSets();
}

/// Each once, and without the sessions that the backup made good.
void keepRealLosses(Connection& connection, std::vector<Notice>& faults) {
  std::set<Notice> seen;
  std::erase_if(faults, [&](const Notice& fault) {
    return !seen.insert(fault).second || findSession(connection, fault.sessionUuid);
  });
}

/// A session that was damaged before the last backup may be intact in an older one.
void salvageFromOlder(Connection& target, const std::vector<AutomaticBackup>& automatic,
                      const std::string& backupPath, const MergePolicy& policy, MergeResult& result) {
  for (const AutomaticBackup& older : automatic) {
    keepRealLosses(target, result.faults);
    if (!result.faults.empty() && isWantedBack(older) && older.path != backupPath) {
      StationMerger merger(target, older.path, policy, result);
      merger.takeParticipants();
      takeAll(merger, ignoreProgress);
    }
  }
}

void takeRecords(StationMerger& merger) {
  merger.takeStation();
  merger.takeErasures();
  merger.takeAudit();
  merger.takeFormerCodes();
  merger.takeCorrections(StationMerger::Corrections::MovesAndMerges);
}

void noteLaterSessions(StationMerger& present, MergeResult& result) {
  if (const std::size_t later = present.countSessionsNotTaken(); later > 0) {
    result.faults.emplace_back(fmt::format(
        "the backup lacks {} of the old file; merging that file brings them back", plural(later, "session")));
  }
}

/// Returns how many sessions came from the present file.
std::size_t rebuild(Connection& target, const RestoreRequest& request, const std::string& backupPath,
                    const std::vector<AutomaticBackup>& automatic, MergeResult& result) {
  const MergePolicy policy{.salvages = true};
  std::optional<StationMerger> present;
  std::optional<StationMerger> backup;
  if (!backupPath.empty()) {
    within(backupPath, [&] { backup.emplace(target, backupPath, policy, result); });
  }
  try {
    present.emplace(target, request.access.path, policy, result);
  } catch (const Error& error) {
    if (!backup) {
      throw Error(
          "nothing can be read of it ({}), and it has no automatic backup; name one that was made by hand",
          error.what());
    }
    result.faults.emplace_back(
        fmt::format("{}: nothing can be read of it ({}), so check that the passphrase and any erasures since "
                    "the backup are in force",
                    request.access.path, error.what()));
  }
  // The automatic backups know of every erasure, move and merge, and of the passphrase, even where the others
  // do not. The newest record wins.
  if (backup) {
    takeRecords(*backup);
  }
  for (const AutomaticBackup& each : std::views::reverse(automatic)) {
    StationMerger merger(target, each.path, policy, result);
    takeRecords(merger);
  }
  if (present) {
    takeRecords(*present);
  }
  if (present && request.salvages) {
    present->takeCorrections();
  }
  if (backup) {
    backup->takeCorrections();
  }
  makeErasuresFollowCorrections(target);
  // Before any session, so that each keeps its numbers for REDCap wherever those can still be read.
  if (present && request.salvages) {
    present->takeParticipants();
  }
  if (backup) {
    backup->takeParticipants();
  }
  if (present) {
    present->takeMissingOwners();
  }
  for (const AutomaticBackup& each : automatic) {
    StationMerger(target, each.path, policy, result).takeMissingOwners();
  }
  if (present && !request.salvages) {
    present->takeRedcapNumbers();
  }
  BulkInsertion bulk(target);
  if (present && request.salvages) {
    takeAll(*present, stageOf(request.progress, 0, 50));
  }
  const std::size_t salvaged = result.added;
  if (backup) {
    takeAll(*backup, stageOf(request.progress, 50, 80));
  }
  if (request.salvages) {
    salvageFromOlder(target, automatic, backupPath, policy, result);
  }
  bulk.finish();
  // A session from a backup may lack what was corrected since.
  if (present) {
    present->takeCorrectedValues(0);
    present->takeAgesOfMovedSessions();
  }
  applyOwnership(target);
  applyReplacements(target, lastSessionRow(target));
  applyErasures(target);
  refreshAllAges(target);
  rebuildStaleScores(target);
  keepRealLosses(target, result.faults);
  if (present && !request.salvages) {
    noteLaterSessions(*present, result);
  }
  writeAuditEntry(target, request.salvages ? "recover" : "restore", "",
                  static_cast<std::int64_t>(result.added));
  return salvaged;
}

/// Returns where the old file went, if there was one.
std::string swapIn(const std::string& fresh, const std::string& path, BackupKind kind) {
  std::vector<std::pair<std::string, std::string>> moved;
  const auto move = [&](const std::string& from, const std::string& to) {
    if (!QFile::exists(QString::fromStdString(from))) {
      return;
    }
    if (renameOver(from, to)) {
      const bool isBack = std::ranges::all_of(
          std::views::reverse(moved), [&](const auto& done) { return !renameOver(done.second, done.first); });
      throw Error("cannot move {} to {}; is another program using it? {}", from, to,
                  isBack ? "Nothing was changed" : "The old file is now " + moved.front().second);
    }
    moved.emplace_back(from, to);
  };
  const std::string aside = QFile::exists(QString::fromStdString(path)) ? newBackupPath(path, kind) : "";
  for (const char* suffix : databaseFileSuffixes) {
    if (!aside.empty()) {
      move(path + suffix, aside + suffix);
    }
  }
  // Another file's log would ruin the new one.
  removeDatabaseFiles(path);
  if (QFile::exists(QString::fromStdString(path + "-wal"))) {
    throw Error("{}-wal cannot be deleted; close the program that has it open", path);
  }
  move(fresh, path);
  return aside;
}

}  // namespace

Restored restoreDatabase(const RestoreRequest& request) {
  const std::string path = realPathOf(request.access.path);
  Restored restored = within(request.access.path, [&] {
    const WriteLock lock(path);
    const bool isDamaged = !damageOf(path).empty();
    const std::vector<AutomaticBackup> automatic = intactBackupsOf(request.access.path);
    std::string backupPath = request.backupPath;
    if (!backupPath.empty()) {
      checkIsOfSameStation(backupPath, path);
    } else if (const auto newest = std::ranges::find_if(automatic, isWantedBack); newest != automatic.end()) {
      backupPath = newest->path;
    }
    if (backupPath.empty() && !request.salvages) {
      throw Error("it has no automatic backup; name one that was made by hand");
    }
    const ScratchFolder scratch(
        QString::fromStdString(newBackupPath(path, BackupKind::BeforeRestore) + ".part-"), "beside it");
    const std::string built = scratch.filePath("built.db").toStdString();
    const std::string fresh = scratch.filePath("fresh.db").toStdString();
    MergeResult result;
    std::size_t salvaged = 0;
    {
      DatabaseWriter writer(request.access.to(built));
      Transaction transaction(writer.connection());
      salvaged = rebuild(writer.connection(), request, backupPath, automatic, result);
      transaction.commit();
    }
    copyDatabase(built, fresh);
    if (const Verification check = verifyDatabase(fresh, stageOf(request.progress, 80, 100));
        !check.faults.empty()) {
      throw Error("the new database failed its check, so nothing was changed ({})", check.faults.front());
    }
    const std::string aside =
        swapIn(fresh, path, isDamaged ? BackupKind::Damaged : BackupKind::BeforeRestore);
    Restored outcome{
        fmt::format(
            "The database now has {}{}{}.{}", plural(result.added, "session"),
            request.salvages ? fmt::format(", {} from the old file", salvaged) : "",
            backupPath.empty() ? "" : fmt::format(", {} from {}", result.added - salvaged, backupPath),
            aside.empty() ? "" : " The old file is kept as " + aside),
        {}};
    std::ranges::transform(result.faults, std::back_inserter(outcome.losses), &Notice::message);
    return outcome;
  });
  // The file that was put aside may have in the clear what the new one has sealed or erased.
  const std::vector<std::string> warnings = changeDatabase(request.access, [](Connection& connection) {
    if (ownSealingKey(connection) || countErasures(connection) > 0) {
      askForPurge(connection);
    }
  });
  restored.losses.insert(restored.losses.end(), warnings.begin(), warnings.end());
  return restored;
}

}  // namespace towerlab
