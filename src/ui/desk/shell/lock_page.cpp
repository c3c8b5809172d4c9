#include "ui/desk/shell/lock_page.h"

#include "drawing/lettering.h"
#include "operations/safekeeping/passphrase.h"

namespace towerlab {

LockPage::LockPage(Desk& desk, const Ways& ways)
    : desk_(desk),
      onUnlocked_(ways.onUnlocked),
      saved_(makeLabel("lockNews", tr("The session is saved. Please hand the screen back to the examiner."))),
      secret_(makeSecretField("passphrase", tr("Or the recovery key"))),
      name_(makeField("author", tr("Optional, for the audit trail"))),
      error_(new ErrorLabel("lockError")),
      unlock_(makeCommandButton(
          "unlockButton", tr("&Unlock"), [this] { tryToUnlock(); }, Emphasis::Primary)),
      scores_(makeCommandButton("lockedScoresButton", tr("That session’s s&cores"), ways.onShowScores)) {
  QVBoxLayout* column = layOutSheet(this, tr("The desk is locked")).body;
  auto* form = new QFormLayout;
  form->setHorizontalSpacing(18);
  form->addRow(tr("&Passphrase"), secret_);
  form->addRow(tr("Your &name"), name_);
  auto* others = new QHBoxLayout;
  others->addWidget(makeCommandButton("lockedTestButton", tr("&Test someone"), ways.onTest));
  others->addWidget(scores_);
  column->addWidget(saved_);
  column->addLayout(form);
  column->addWidget(error_);
  column->addWidget(unlock_);
  column->addSpacing(24);
  column->addWidget(
      makeQuietLabel({}, tr("Without the passphrase, no name and no earlier session is shown:")));
  column->addLayout(others);
  for (QLineEdit* field : {secret_, name_}) {
    connect(field, &QLineEdit::returnPressed, unlock_, &QPushButton::click);
  }
  name_->setText(QString::fromStdString(desk.access().author));
  offerScores(false);
  setFocusProxy(secret_);
}

void LockPage::offerScores(bool offers) {
  error_->hide();
  saved_->setVisible(offers);
  scores_->setVisible(offers);
}

void LockPage::tryToUnlock() {
  DatabaseAccess access = desk_.access();
  access.author = name_->text().trimmed().toStdString();
  error_->hide();
  unlock_->setEnabled(false);
  desk_.background().run(
      this, [access, secret = secret_->text().toStdString()] { return unlock(access, secret); }, onUnlocked_,
      [this](const QString& cause) {
        unlock_->setEnabled(true);
        secret_->setFocus();
        error_->display(sentenceOf(cause.toStdString()));
      });
  // Set, and not cleared, so that Undo cannot bring it back.
  secret_->setText({});
}

}  // namespace towerlab
