#include "store/safekeeping/backups.h"

#include <QDateTime>
#include <QDir>

#include "platform/scratch_folder.h"
#include "platform/wall_clock.h"
#include "store/damage.h"
#include "store/database.h"
#include "store/database_files.h"

namespace towerlab {
namespace {

constexpr auto backupTimeFormat = "yyyy-MM-dd'T'HHmmss.zzzt";
constexpr qsizetype backupTimeLength = 22;

std::string backupFolderOf(const std::string& path) { return realPathOf(path) + ".backups"; }

bool isOfToday(const AutomaticBackup& backup) {
  return localIsoDate(backup.madeAt).substr(0, 10) == localIsoDate(wallClockNow()).substr(0, 10);
}

}  // namespace

void copyDatabase(const std::string& path, const std::string& copyPath,
                  const std::function<void(const std::string&)>& check) {
  checkOutputPath(copyPath);
  const QFileInfo target(QString::fromStdString(copyPath));
  const ScratchFolder scratch(target.absoluteFilePath() + ".part-", copyPath);
  const QFileInfo fresh(scratch.filePath("copy.db"));
  within("cannot copy it to " + copyPath, [&] {
    Connection source(path, readingMode(path));
    source.run("PRAGMA synchronous = FULL");
    source.run("VACUUM INTO ?", sqliteUri(fresh.filePath().toStdString()));
    Connection copy(fresh.filePath().toStdString(), Connection::Mode::Peek);
    if (const std::vector<std::string> faults = structuralFaults(copy); !faults.empty()) {
      throw Error("the copy failed its check ({})", faults.front());
    }
  });
  if (check) {
    check(fresh.filePath().toStdString());
  }
  if (const std::error_code failure = renameOver(fresh.filePath().toStdString(), copyPath)) {
    throw Error("cannot write {}: {}", copyPath, failure.message());
  }
}

std::vector<AutomaticBackup> automaticBackupsOf(const std::string& path) {
  std::vector<AutomaticBackup> backups;
  for (const QFileInfo& file : QDir(QString::fromStdString(backupFolderOf(path)))
                                   .entryInfoList({"*.db"}, QDir::Files, QDir::Name | QDir::Reversed)) {
    const QString name = file.completeBaseName();
    const QDateTime when = QDateTime::fromString(name.left(backupTimeLength), backupTimeFormat);
    if (const auto kind = findNamed<BackupKind>(name.mid(backupTimeLength + 1).toStdString());
        kind && when.isValid()) {
      backups.push_back({file.filePath().toStdString(), *kind, Instant(Millis(when.toMSecsSinceEpoch()))});
    }
  }
  return backups;
}

std::string newBackupPath(const std::string& path, BackupKind kind) {
  QDir().mkpath(QString::fromStdString(backupFolderOf(path)));
  return fmt::format(
      "{}/{}Z-{}.db", backupFolderOf(path),
      QDateTime::currentDateTimeUtc().toString(QString(backupTimeFormat).chopped(1)).toStdString(),
      nameOf(kind));
}

void makeAutomaticBackup(const std::string& path, BackupKind kind) {
  const std::string made = newBackupPath(path, kind);
  copyDatabase(path, made);
  int room = kind == BackupKind::Daily ? 10 : 3;
  for (const AutomaticBackup& backup : automaticBackupsOf(path)) {
    const bool isOlder = backup.kind == kind && QFileInfo(QString::fromStdString(backup.path)) !=
                                                    QFileInfo(QString::fromStdString(made));
    if (isOlder && ((kind == BackupKind::Daily && isOfToday(backup)) || --room <= 0)) {
      removeDatabaseFiles(backup.path);
    }
  }
}

bool isBackupDue(const std::string& path) {
  return hasDatabase(path) &&
         std::ranges::none_of(automaticBackupsOf(path), [](const AutomaticBackup& backup) {
           return backup.kind == BackupKind::Daily && isOfToday(backup);
         });
}

std::vector<std::string> earlierBackupFolders(const std::string& path) {
  const QFileInfo own(QString::fromStdString(backupFolderOf(path)));
  std::vector<std::string> folders;
  for (const QFileInfo& folder : own.dir().entryInfoList(QDir::Dirs | QDir::Hidden)) {
    if (folder.fileName().startsWith(own.fileName() + "-until-")) {
      folders.push_back(folder.filePath().toStdString());
    }
  }
  return folders;
}

std::string putEarlierBackupsAside(const std::string& path) {
  const QFileInfo file(QString::fromStdString(path));
  if (file.size() > 0 || automaticBackupsOf(path).empty()) {
    return {};
  }
  const QString folder = QString::fromStdString(backupFolderOf(path));
  const QString aside = folder + QDateTime::currentDateTimeUtc().toString("'-until-'yyyy-MM-dd'T'HHmmss.zzz");
  if (file.exists() || !QDir().rename(folder, aside)) {
    throw Error(Cause::DamagedDatabase, "it is empty, but has automatic backups")
        .offering(Option::Recover, "brings it back");
  }
  return aside.toStdString();
}

void removeUnfinishedBackups(const std::string& path) {
  for (const QFileInfo& folder :
       QDir(QString::fromStdString(backupFolderOf(path))).entryInfoList({"*.part-*"}, QDir::Dirs)) {
    if (!QDir(folder.filePath()).removeRecursively()) {
      throw Error("{} cannot be deleted", folder.filePath().toStdString());
    }
  }
}

bool AutomaticBackup::isIntact() const {
  return kind != BackupKind::Damaged && hasDatabase(path) && damageOf(path).empty();
}

}  // namespace towerlab
