#include <QCheckBox>

#include "drawing/lettering.h"
#include "operations/safekeeping/restore_database.h"
#include "platform/wall_clock.h"
#include "report/session_text.h"
#include "store/safekeeping/backups.h"
#include "ui/desk/database/database_dialogs.h"
#include "ui/desk/shell/desk_dialog.h"

namespace towerlab {
namespace {

QString describeBackupKind(BackupKind kind) {
  if (kind == BackupKind::Daily) {
    return tr("daily");
  }
  return kind == BackupKind::BeforeRestore ? tr("before a restore") : tr("before an upgrade");
}

class RestoreDialog : public DeskDialog {
  Q_DECLARE_TR_FUNCTIONS(RestoreDialog)

 public:
  RestoreDialog(QWidget* parent, Desk& desk, const QString& damage)
      : DeskDialog(parent, desk, tr("Restore"), tr("Restore")),
        backup_(makeComboBox("restoreFrom")),
        salvages_(new QCheckBox(tr("&Keep all that can still be read of the present database"))) {
    for (const AutomaticBackup& backup : automaticBackupsOf(desk.access().path)) {
      if (backup.kind != BackupKind::Damaged) {
        backup_->addItem(tr("%1 (%2)").arg(SessionText::date(localIsoDate(backup.madeAt)),
                                           describeBackupKind(backup.kind)),
                         QString::fromStdString(backup.path));
      }
    }
    backup_->setPlaceholderText(tr("There is no automatic one"));
    salvages_->setObjectName("restoreSalvages");
    salvages_->setChecked(true);
    if (!damage.isEmpty()) {
      QLabel* message = makeLabel(
          "damage",
          tr("The database, or a part of it, is damaged or missing. towerlab can build a new one from a "
             "backup, and from the sessions that can still be read."));
      message->setToolTip(damage.toHtmlEscaped());
      form()->addRow(message);
    }
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(backup_, 1);
    row->addWidget(
        makeCommandButton("otherBackupButton", tr("&Another file…"), this, [this] { chooseOther(); }));
    form()->addRow(tr("Backup"), row);
    form()->addRow(salvages_);
    form()->addRow(makeQuietLabel(
        {}, tr("Without the tick, the database goes back to how it was then. Either way the present file is "
               "kept among the automatic backups, and whoever was erased stays erased.")));
    backup_->setAccessibleName(tr("Backup"));
    backup_->setFocus();
  }

 protected:
  void submit() override {
    runWithProgress(
        tr("Rebuilding…"),
        [backup = chosenText(backup_), salvages = salvages_->isChecked()](const DatabaseAccess& access,
                                                                          const ProgressReport& progress) {
          return restoreDatabase({access, backup, salvages, progress});
        },
        [this](const Restored& result) {
          showList(parentWidget(), QString::fromStdString(result.summary), result.losses);
        });
  }

 private:
  void chooseOther() {
    askForFiles(this,
                {tr("Restore which backup?"),
                 QFileDialog::ExistingFile,
                 {tr("Databases (*.db)"), tr("All files (*)")}},
                [this](const QStringList& paths) {
                  backup_->insertItem(0, QFileInfo(paths.front()).fileName(), paths.front());
                  backup_->setCurrentIndex(0);
                });
  }

  QComboBox* backup_;
  QCheckBox* salvages_;
};

}  // namespace

QDialog* askToRestore(QWidget* parent, Desk& desk, const QString& damage) {
  auto* dialog = new RestoreDialog(parent, desk, damage);
  dialog->open();
  return dialog;
}

}  // namespace towerlab
