#include <QFontDatabase>

#include "drawing/lettering.h"
#include "operations/safekeeping/passphrase.h"
#include "ui/desk/database/database_dialogs.h"
#include "ui/desk/shell/long_job.h"

namespace towerlab {
namespace {

/// Nothing is sealed until the key's end has been typed back, since it is never shown again.
class RecoveryKeyDialog : public FormDialog {
  Q_DECLARE_TR_FUNCTIONS(RecoveryKeyDialog)

 public:
  RecoveryKeyDialog(QWidget* parent, Desk& desk, const std::string& recoveryKey,
                    std::function<Sealed()> commit)
      : FormDialog(parent, tr("Recovery key"), tr("I have written it down")),
        desk_(desk),
        key_(QString::fromStdString(recoveryKey)),
        commit_(std::move(commit)),
        typed_(makeField("recoveryCheck", {})) {
    QLabel* key = makeLabel("recoveryKey", key_);
    key->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setTextSize(key, 19, true);
    key->setWordWrap(false);
    key->setTextInteractionFlags(Qt::TextSelectableByMouse);
    form()->addRow(makeLabel(
        {}, tr("Write this recovery key on paper, and keep it away from the computer. If the passphrase is "
               "forgotten, nothing else opens the names and notes. It is not shown again, and replaces any "
               "earlier one. Cancel changes nothing.")));
    form()->addRow(key);
    form()->addRow(tr("Its &last four characters"), typed_);
    typed_->setFocus();
  }

 protected:
  void submit() override {
    if (asRecoveryKey((key_.chopped(4) + typed_->text()).toStdString()) != key_.toStdString()) {
      throw Error("Those are not its last four characters.");
    }
    beginWaiting();
    desk_.background().run(
        parentWidget(), commit_,
        [&desk = desk_, parent = parentWidget(), dialog = QPointer(this)](const Sealed& result) {
          if (dialog) {
            dialog->accept();
          }
          desk.setAccess(result.access);
          showList(parent, tr("The database is sealed."), result.warnings);
        },
        failureHandler());
  }

 private:
  Desk& desk_;
  QString key_;
  std::function<Sealed()> commit_;
  QLineEdit* typed_;
};

class PassphraseDialog : public FormDialog {
  Q_DECLARE_TR_FUNCTIONS(PassphraseDialog)

 public:
  enum Task { Set, Change, NewRecoveryKey, Adopt };

  PassphraseDialog(QWidget* parent, Desk& desk, bool isSealed)
      : FormDialog(parent, tr("Passphrase"), tr("Go on")),
        desk_(desk),
        task_(makeChoice("passphraseTask")),
        present_(makeSecretField("presentPassphrase", tr("Or the recovery key"))),
        other_(makeSecretField("otherPassphrase", {})),
        fresh_(makeSecretField("newPassphrase", tr("%1 characters or more").arg(shortestPassphrase))),
        again_(makeSecretField("repeatedPassphrase", {})) {
    if (isSealed) {
      task_->addItem(tr("Change the passphrase"), Change);
      task_->addItem(tr("Make a new recovery key"), NewRecoveryKey);
      task_->addItem(tr("Adopt a merged station’s names and notes"), Adopt);
    } else {
      task_->addItem(tr("Seal the database under a passphrase"), Set);
    }
    form()->addRow(tr("&What"), task_);
    form()->addRow(tr("&Present passphrase"), present_);
    form()->addRow(tr("&That station’s"), other_);
    form()->addRow(tr("&New passphrase"), fresh_);
    form()->addRow(tr("&Once more"), again_);
    form()->addRow(makeQuietLabel(
        {}, tr("It seals names, record numbers, birth dates and notes; codes and scores are not sealed. The "
               "desk then locks during each test, and after five idle minutes.")));
    connect(task_, &QComboBox::currentIndexChanged, [this] { showFields(); });
    showFields();
    (isSealed ? present_ : fresh_)->setFocus();
  }

 protected:
  void submit() override {
    if (task() <= Change && fresh_->text() != again_->text()) {
      throw Error("The two passphrases differ.");
    }
    beginWaiting();
    if (task() == Adopt) {
      adopt();
    } else {
      makeNewKey();
    }
  }

 private:
  void adopt() {
    desk_.background().run(
        parentWidget(),
        [access = desk_.access(), present = present_->text().toStdString(),
         other = other_->text().toStdString()] { return adoptSealedText(unlock(access, present), other); },
        [&desk = desk_, parent = parentWidget(), dialog = QPointer(this)](const Sealed& result) {
          if (dialog) {
            dialog->accept();
          }
          desk.setAccess(result.access);
          showList(parent, tr("That is done."), result.warnings);
        },
        failureHandler());
  }

  void makeNewKey() {
    desk_.background().run(
        this,
        [access = desk_.access(), task = task(), present = present_->text().toStdString(),
         fresh = fresh_->text().toStdString()] {
          DatabaseAccess unlocked = task == Set ? access : unlock(access, present);
          return std::pair(std::move(unlocked),
                           task == NewRecoveryKey ? makeKeyAgain(present) : makeKey(fresh));
        },
        [this, task = task()](const std::pair<DatabaseAccess, NewKey>& made) {
          accept();
          (new RecoveryKeyDialog(parentWidget(), desk_, made.second.recoveryKey, [made, task] {
            return task == Set ? setPassphrase(made.first, made.second)
                               : changeKey(made.first, made.second, task == NewRecoveryKey);
          }))->open();
        },
        failureHandler());
  }

  Task task() const { return static_cast<Task>(task_->currentData().toInt()); }

  void showFields() {
    form()->setRowVisible(present_, task() != Set);
    form()->setRowVisible(other_, task() == Adopt);
    form()->setRowVisible(fresh_, task() <= Change);
    form()->setRowVisible(again_, task() <= Change);
  }

  Desk& desk_;
  QComboBox* task_;
  QLineEdit* present_;
  QLineEdit* other_;
  QLineEdit* fresh_;
  QLineEdit* again_;
};

}  // namespace

void askAboutPassphrase(QWidget* parent, Desk& desk) {
  desk.run(parent, hasPassphrase,
           [parent, &desk](bool isSealed) { (new PassphraseDialog(parent, desk, isSealed))->open(); });
}

}  // namespace towerlab
