#include <QDate>
#include <QDir>

#include "drawing/lettering.h"
#include "operations/safekeeping/backup.h"
#include "operations/safekeeping/verify_database.h"
#include "report/sentences.h"
#include "ui/desk/database/database_dialogs.h"
#include "ui/desk/shell/desk.h"

namespace towerlab {

void askToBackUp(QWidget* parent, Desk& desk) {
  const QString name = QFileInfo(QString::fromStdString(desk.access().path)).completeBaseName() +
                       QDate::currentDate().toString("-yyyy-MM-dd'.db'");
  askForFiles(parent,
              {.title = tr("Back up to which file? Choose another disk"),
               .filters = {tr("Databases (*.db)")},
               .suggestedName = name},
              [parent, &desk](const QStringList& paths) {
                const QString& path = paths.front();
                desk.runWithProgress(
                    parent, tr("Backing up…"),
                    [path](const DatabaseAccess& access, const ProgressReport& progress) {
                      return backUp(access, path.toStdString(), progress);
                    },
                    [parent, path](const BackupResult& result) {
                      showList(parent,
                               tr("Copied %1 to %2, and checked the copy.")
                                   .arg(countOf(result.sessions, "session"), QDir::toNativeSeparators(path)),
                               result.warnings);
                    },
                    errorBoxOver(parent));
              });
}

void verifyAtDesk(QWidget* parent, Desk& desk) {
  desk.runWithProgress(
      parent, tr("Checking…"),
      [](const DatabaseAccess& access, const ProgressReport& progress) {
        return verifyDatabase(access, progress);
      },
      [parent](const Verification& result) {
        std::vector<Notice> remarks(result.warnings.begin(), result.warnings.end());
        if (result.faults.empty()) {
          showList(parent, tr("The database is intact, with %1.").arg(countOf(result.sessions, "session")),
                   remarks);
          return;
        }
        remarks.insert(remarks.begin(),
                       {"the database has faults",
                        {{Option::Recover, "rebuilds it from what is intact and from a backup"}}});
        remarks.insert(remarks.end(), result.faults.begin(), result.faults.end());
        showList(parent, {}, remarks);
      },
      errorBoxOver(parent));
}

}  // namespace towerlab
