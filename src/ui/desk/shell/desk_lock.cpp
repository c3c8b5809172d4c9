#include <QApplication>

#include "operations/participants/participant_records.h"
#include "operations/safekeeping/passphrase.h"
#include "ui/desk/results/summary_page.h"
#include "ui/desk/results/trial_page.h"
#include "ui/desk/shell/desk_window.h"
#include "ui/desk/shell/home_page.h"
#include "ui/desk/shell/lock_page.h"

// The part of DeskWindow that keeps one participant from seeing another's record.

namespace towerlab {

void DeskWindow::lockIfSealed() {
  try {
    if (options_.startsDirectly() || (lock_ == nullptr && !hasPassphrase(desk_->access()))) {
      return;
    }
  } catch (const Error&) {
    // A database that cannot be read has nothing to show, unless it was unlocked before.
    if (desk_->access().keys.empty()) {
      return;
    }
  }
  unshown_.reset();
  if (lock_ != nullptr) {
    lock_->offerScores(false);
    while ((dynamic_cast<SummaryPage*>(page()) != nullptr || dynamic_cast<TrialPage*>(page()) != nullptr) &&
           pop()) {
    }
    return;
  }
  // Hidden and not closed, so that nothing half typed is lost.
  for (QWidget* window : QApplication::topLevelWidgets()) {
    if (window->isVisible() &&
        (qobject_cast<QDialog*>(window) != nullptr || window->windowType() == Qt::Popup)) {
      window->hide();
      hiddenDialogs_.emplace_back(qobject_cast<QDialog*>(window));
    }
  }
  lock_ = new LockPage(*desk_, {[this](DatabaseAccess access) { unlockWith(std::move(access)); },
                                [this] { startWhileLocked(); },
                                [this] {
                                  lock_->offerScores(false);
                                  showSummary(*std::exchange(unshown_, std::nullopt), true);
                                }});
  push(lock_);
  desk_->setAccess(desk_->access().path);
}

void DeskWindow::unlockWith(DatabaseAccess access) {
  while (page() != lock_ && pop()) {
  }
  if (page() != lock_) {
    return;
  }
  lock_ = nullptr;
  pop();
  // If it cannot be written now, it is done at the next unlocking.
  desk_->background().run(
      this,
      [access] {
        refreshAges(access);
        return true;
      },
      [](bool /*done*/) {}, [](const QString& /*cause*/) {});
  desk_->setAccess(std::move(access));
  for (const QPointer<QDialog>& dialog : std::exchange(hiddenDialogs_, {})) {
    if (!dialog.isNull()) {
      dialog->show();
    }
  }
  if (warningBar_->isVisible()) {
    checkAndBackUpDatabase(false);
  }
  if (unshown_) {
    showSummary(*std::exchange(unshown_, std::nullopt), true);
  }
}

void DeskWindow::startWhileLocked() {
  auto* holder = new Page;
  auto* start = new StartPage(*desk_, options_, startWays());
  auto* column = new QVBoxLayout(holder);
  column->addWidget(makeCommandButton("backToLockButton", tr("Back to the lock"), [this] { pop(); }), 0,
                    Qt::AlignLeft);
  column->addWidget(start, 1);
  holder->setFocusProxy(start);
  push(holder);
}

}  // namespace towerlab
