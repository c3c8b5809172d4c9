#include <QCheckBox>

#include "drawing/lettering.h"
#include "operations/safekeeping/restore_database.h"
#include "platform/wall_clock.h"
#include "report/session_text.h"
#include "store/safekeeping/backups.h"
#include "ui/desk/database/database_dialogs.h"
#include "ui/desk/shell/long_job.h"

namespace towerlab {
namespace {

class RestoreDialog : public FormDialog {
  Q_DECLARE_TR_FUNCTIONS(RestoreDialog)

 public:
  RestoreDialog(QWidget* parent, Desk& desk, const QString& damage, std::function<void()> onRestored)
      : FormDialog(parent, tr("Restore"), tr("Restore")),
        desk_(desk),
        onRestored_(std::move(onRestored)),
        backup_(makeChoice("restoreFrom")),
        salvages_(new QCheckBox(tr("&Keep all that can still be read of the present database"))) {
    const std::array kinds{tr("daily"), tr("before an upgrade"), tr("before a restore"), tr("damaged")};
    for (const AutomaticBackup& backup : automaticBackupsOf(desk.access().path)) {
      if (backup.kind != BackupKind::Damaged) {
        backup_->addItem(tr("%1 (%2)").arg(SessionText::date(localIsoDate(backup.madeAt)),
                                           kinds.at(static_cast<std::size_t>(backup.kind))),
                         QString::fromStdString(backup.path));
      }
    }
    backup_->setPlaceholderText(tr("There is no automatic one"));
    salvages_->setObjectName("restoreSalvages");
    salvages_->setChecked(true);
    if (!damage.isEmpty()) {
      QLabel* news = makeLabel(
          "damage",
          tr("The database, or a part of it, is damaged or missing. towerlab can build a new one from a "
             "backup, and from the sessions that can still be read."));
      news->setToolTip(damage.toHtmlEscaped());
      form()->addRow(news);
    }
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(backup_, 1);
    row->addWidget(makeCommandButton("otherBackupButton", tr("&Another file…"), [this] { chooseOther(); }));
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
    runLongJobFor(
        this, desk_, tr("Rebuilding…"),
        [access = desk_.access(), backup = backup_->currentData().toString().toStdString(),
         salvages = salvages_->isChecked()](const ProgressReport& progress) {
          return restoreDatabase({access, backup, salvages, progress});
        },
        [this](const Restored& result) {
          accept();
          showList(parentWidget(), QString::fromStdString(result.summary), result.losses);
          onRestored_();
        },
        failureHandler());
  }

 private:
  void chooseOther() {
    askForFiles(this,
                {tr("Restore which backup?"),
                 QFileDialog::ExistingFile,
                 {tr("Databases (*.db)"), tr("All files (*)")}},
                [this](const QStringList& paths, int /*filter*/) {
                  backup_->insertItem(0, QFileInfo(paths.front()).fileName(), paths.front());
                  backup_->setCurrentIndex(0);
                });
  }

  Desk& desk_;
  std::function<void()> onRestored_;
  QComboBox* backup_;
  QCheckBox* salvages_;
};

}  // namespace

void askToRestore(QWidget* parent, Desk& desk, const QString& damage,
                  const std::function<void()>& onRestored) {
  (new RestoreDialog(parent, desk, damage, onRestored))->open();
}

}  // namespace towerlab
