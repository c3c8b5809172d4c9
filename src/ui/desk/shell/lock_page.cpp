#include "ui/desk/shell/lock_page.h"

#include <QFormLayout>

#include "operations/safekeeping/passphrase.h"

namespace towerlab {

LockPage::LockPage(Desk& desk)
    : desk_(desk),

      saved_(makeLabel("savedMessage",
                       tr("The session is saved. Please hand the screen back to the examiner."))),
      secret_(makeSecretField("passphrase", tr("Or the recovery key"))),
      name_(makeField("author", tr("Optional, for the audit trail"))),
      error_(new ErrorView("lockError")),
      unlock_(
          makeCommandButton("unlockButton", tr("&Unlock"), this, &LockPage::tryToUnlock, Emphasis::Primary)),
      scores_(makeCommandButton("lockedScoresButton", tr("That session’s s&cores"), this, [this] {
        offerScores(false);
        Q_EMIT scoresRequested();
      })) {
  QVBoxLayout* column = layOutSheet(this, tr("towerlab is locked"));
  setManualPage(this, "clinicians/privacy.md#lock-towerlab");
  auto* form = new QFormLayout;
  form->setHorizontalSpacing(18);
  form->addRow(tr("&Passphrase"), secret_);
  form->addRow(tr("Your &name"), name_);
  levelCaptions(*form);
  auto* others = new QHBoxLayout;
  others->addWidget(
      makeCommandButton("lockedTestButton", tr("&Test someone"), this, &LockPage::testRequested));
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
  error_->hideOnEditsIn(this);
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
  desk_.run(
      this, [access, secret = secret_->text().toStdString()] { return unlock(access, secret); },
      [this](const DatabaseAccess& opened) { Q_EMIT unlocked(opened); },
      [this](const Error& error) {
        unlock_->setEnabled(true);
        secret_->setFocus();
        error_->display(error);
      });
  // Set, and not cleared, so that Undo cannot bring it back.
  secret_->setText({});
}

}  // namespace towerlab
