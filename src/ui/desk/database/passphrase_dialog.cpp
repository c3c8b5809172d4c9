#include <QFontDatabase>

#include "drawing/lettering.h"
#include "operations/safekeeping/passphrase.h"
#include "ui/desk/database/database_dialogs.h"
#include "ui/desk/shell/desk_dialog.h"

namespace towerlab {
namespace {

enum class PassphraseTask { Set, Change, NewRecoveryKey, Adopt };

bool takesNewPassphrase(PassphraseTask task) {
  return task == PassphraseTask::Set || task == PassphraseTask::Change;
}

/// A key that has been made, and is not in the database yet.
struct PendingKey {
  PassphraseTask task;
  DatabaseAccess access;
  NewKey key;
};

/// Nothing is sealed until the key's end has been typed back, since it is never shown again.
class RecoveryKeyDialog : public DeskDialog {
  Q_DECLARE_TR_FUNCTIONS(RecoveryKeyDialog)

 public:
  RecoveryKeyDialog(QWidget* parent, Desk& desk, PendingKey pending)
      : DeskDialog(parent, desk, tr("Recovery key"), tr("I have written it down")),
        pending_(std::move(pending)),
        key_(QString::fromStdString(pending_.key.recoveryKey)),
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
      throw Error("{}", tr("Those are not its last four characters.").toStdString());
    }
    run(
        OnClose::Finish,
        [pending = pending_] {
          return pending.task == PassphraseTask::Set
                     ? setPassphrase(pending.access, pending.key)
                     : changeKey(pending.access, pending.key, pending.task == PassphraseTask::NewRecoveryKey);
        },
        [this](const Sealed& result) {
          desk().replaceKeys(result.access);
          showList(parentWidget(), tr("Names and notes are now encrypted."), result.warnings);
        });
  }

 private:
  PendingKey pending_;
  QString key_;
  QLineEdit* typed_;
};

class PassphraseDialog : public DeskDialog {
  Q_DECLARE_TR_FUNCTIONS(PassphraseDialog)
  using enum PassphraseTask;

 public:
  PassphraseDialog(QWidget* parent, Desk& desk, bool isSealed)
      : DeskDialog(parent, desk, tr("Passphrase"), tr("Continue")),
        task_(makeComboBox("passphraseTask")),
        present_(makeSecretField("presentPassphrase", tr("Or the recovery key"))),
        other_(makeSecretField("otherPassphrase", {})),
        fresh_(makeSecretField("newPassphrase", tr("%1 characters or more").arg(shortestPassphrase))),
        again_(makeSecretField("repeatedPassphrase", {})) {
    if (isSealed) {
      task_->addItem(tr("Change the passphrase"), static_cast<int>(Change));
      task_->addItem(tr("Make a new recovery key"), static_cast<int>(NewRecoveryKey));
      task_->addItem(tr("Adopt a merged station’s names and notes"), static_cast<int>(Adopt));
    } else {
      task_->addItem(tr("Set a passphrase, and encrypt names and notes"), static_cast<int>(Set));
    }
    form()->addRow(tr("&What"), task_);
    form()->addRow(tr("&Present passphrase"), present_);
    form()->addRow(tr("&That station’s"), other_);
    form()->addRow(tr("&New passphrase"), fresh_);
    form()->addRow(tr("&Once more"), again_);
    form()->addRow(makeQuietLabel(
        {}, tr("It encrypts names, record numbers, birth dates and notes; codes and scores are not "
               "encrypted. towerlab then locks during each test, and after five idle minutes.")));
    connect(task_, &QComboBox::currentIndexChanged, this, [this] { showFields(); });
    showFields();
    (isSealed ? present_ : fresh_)->setFocus();
  }

 protected:
  void submit() override {
    if (takesNewPassphrase(task()) && fresh_->text() != again_->text()) {
      throw Error("{}", tr("The two passphrases differ.").toStdString());
    }
    if (task() == Adopt) {
      adopt();
    } else {
      makeNewKey();
    }
  }

 private:
  void adopt() {
    run(
        OnClose::Finish,
        [present = present_->text().toStdString(), other = other_->text().toStdString()](
            const DatabaseAccess& access) { return adoptSealedText(unlock(access, present), other); },
        [this](const Sealed& result) {
          desk().replaceKeys(result.access);
          showList(parentWidget(), tr("That is done."), result.warnings);
        });
  }

  void makeNewKey() {
    run(
        OnClose::Abandon,
        [task = task(), present = present_->text().toStdString(),
         fresh = fresh_->text().toStdString()](const DatabaseAccess& access) {
          return PendingKey{task, task == Set ? access : unlock(access, present),
                            takesNewPassphrase(task) ? makeKey(fresh) : makeKeyAgain(present)};
        },
        [this](PendingKey pending) {
          (new RecoveryKeyDialog(parentWidget(), desk(), std::move(pending)))->open();
        });
  }

  PassphraseTask task() const { return static_cast<PassphraseTask>(task_->currentData().toInt()); }

  void showFields() {
    form()->setRowVisible(present_, task() != Set);
    form()->setRowVisible(other_, task() == Adopt);
    form()->setRowVisible(fresh_, takesNewPassphrase(task()));
    form()->setRowVisible(again_, takesNewPassphrase(task()));
  }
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
