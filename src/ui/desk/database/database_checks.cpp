#include <QDate>

#include "drawing/lettering.h"
#include "operations/safekeeping/backup.h"
#include "operations/safekeeping/verify_database.h"
#include "ui/desk/database/database_dialogs.h"
#include "ui/desk/shell/desk.h"

namespace towerlab {

void askToBackUp(QWidget* parent, Desk& desk) {
  const QString name = QFileInfo(QString::fromStdString(desk.access().path)).completeBaseName() +
                       QDate::currentDate().toString("-yyyy-MM-dd'.db'");
  askForFiles(
      parent,
      {.title = tr("Back up to which file? Choose another disk"),
       .filters = {tr("Databases (*.db)")},
       .suggestedName = name},
      [parent, &desk](const QStringList& paths, int /*filter*/) {
        const QString& path = paths.front();
        desk.runWithProgress(
            parent, tr("Backing up…"),
            [path](const DatabaseAccess& access, const ProgressReport& progress) {
              return backUp(access, path.toStdString(), progress);
            },
            [parent, path](const BackupResult& result) {
              showList(
                  parent,
                  tr("Copied %1 to %2, and checked the copy.").arg(countOf(result.sessions, "session"), path),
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
      [parent](Verification result) {
        std::ranges::copy(result.faults, std::back_inserter(result.warnings));
        showList(parent,
                 result.faults.empty()
                     ? tr("The database is intact, with %1.").arg(countOf(result.sessions, "session"))
                     : tr("The database has faults. Database, Restore rebuilds it from what is intact and "
                          "from a backup."),
                 result.warnings);
      },
      errorBoxOver(parent));
}

}  // namespace towerlab
