#include "ui/desk/shell/desk_window.h"

#include <QCloseEvent>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>
#include <QStackedWidget>
#include <QTimer>

#include "drawing/lettering.h"
#include "operations/safekeeping/database_health.h"
#include "store/damage.h"
#include "ui/desk/database/database_dialogs.h"
#include "ui/desk/live/session_runner.h"
#include "ui/desk/shell/home_page.h"
#include "ui/desk/shell/lock_page.h"

namespace towerlab {

DeskWindow::DeskWindow(LaunchOptions options)
    : options_(std::move(options)),
      ownDatabase_(options_.equipment.databasePath),
      sampleBar_(makeSampleBar()),
      warningBar_(makeWarningBar("databaseWarning")),
      pages_(new QStackedWidget),
      idle_(options_.equipment.steady) {
  checkOpenable(ownDatabase_, !options_.startsDirectly());
  connect(&idle_, &IdleWatch::idle, this, &DeskWindow::lockIfIdle);
  setObjectName("deskWindow");
  setCentralWidget(new QWidget);
  auto* column = new QVBoxLayout(centralWidget());
  column->setContentsMargins(0, 0, 0, 0);
  column->setSpacing(0);
  column->addWidget(sampleBar_);
  column->addWidget(warningBar_);
  column->addWidget(pages_, 1);
  makeMenus();
  offerRemedies();
  // Ctrl+Shift+E may still be down from the participant's screen.
  for (QAction* action : homeActions_) {
    action->setAutoRepeat(false);
  }
  centreOn(*this, screen(), screen()->availableSize().width() > 1400 ? QSize(1240, 840) : QSize(1020, 730));
}

DeskWindow::~DeskWindow() {
  // They refer to the desk.
  qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
  delete centralWidget();
}

void DeskWindow::launch() {
  useDatabase(ownDatabase_);
  if (options_.startsDirectly()) {
    startDirectly();
  }
}

void DeskWindow::setMode(Mode mode) {
  mode_ = mode;
  desk_->tasks().setDeliveryPaused(mode == Mode::Testing || mode == Mode::FreePlay);
  menuBar()->setVisible(mode != Mode::FreePlay);
  sampleBar_->setVisible(desk_->isSample() && mode != Mode::FreePlay);
  for (QAction* action : homeActions_) {
    action->setEnabled(mode == Mode::Open);
  }
  unlockRemedy_->setEnabled(mode == Mode::Open || mode == Mode::Locked);
}

DeskWindow::Mode DeskWindow::examinersMode() const {
  if (options_.startsDirectly()) {
    return Mode::DirectStart;
  }
  return desk_->isLocked() ? Mode::Locked : Mode::Open;
}

bool DeskWindow::isIdle() const { return desk_->tasks().isIdle() && checking_.isIdle(); }

void DeskWindow::closeEvent(QCloseEvent* event) {
  for (int index = pages_->count() - 1; index >= 0; --index) {
    if (!static_cast<Page*>(pages_->widget(index))->mayLeave()) {
      event->ignore();
      return;
    }
  }
}

void DeskWindow::useDatabase(const std::string& path) {
  qDeleteAll(pages_->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
  lockPage_ = nullptr;
  pendingResult_.reset();
  for (const QPointer<QDialog>& dialog : std::exchange(hiddenDialogs_, {})) {
    delete dialog;
  }
  // They refer to the desk that is about to go. A message does not, and may tell of this very change.
  for (QDialog* dialog : findChildren<QDialog*>(Qt::FindDirectChildrenOnly)) {
    if (qobject_cast<QMessageBox*>(dialog) == nullptr) {
      delete dialog;
    }
  }
  warningBar_->hide();
  options_.equipment.databasePath = path;
  desk_ = std::make_unique<Desk>(this, path, options_.equipment.steady);
  setWindowTitle(tr("%1 – towerlab").arg(QFileInfo(QString::fromStdString(path)).fileName()));
  setMode(examinersMode());
  if (mode_ == Mode::DirectStart) {
    return;
  }

  makeHomePage();
  push(home_);
  lockIfSealed();
  desk_->reload();
  // An intact file is remembered, so that the check before the backup is then quick.
  const auto backUp = [this] { checkAndBackUpDatabase(false); };
  checking_.run(home_, [path] { damageOf(path); }, backUp, backUp);
}

void DeskWindow::checkAndBackUpDatabase(bool renewsBackup) {
  if (desk_->isSample()) {
    return;
  }
  desk_->run(
      this, [renewsBackup](const DatabaseAccess& access) { return checkAndBackUp(access, renewsBackup); },
      [this](const Health& health) {
        QStringList lines = sentencesOf(health.warnings);
        if (!health.damage.empty()) {
          lines << tr("The database is damaged or missing. Before you test anyone, see Database, Restore.");
        }
        showLines(warningBar_, lines);
        if (!health.damage.empty() && mode_ == Mode::Open) {
          offerRecovery(QString::fromStdString(health.damage));
        }
      });
}

void DeskWindow::offerRecovery(const QString& damage) {
  connect(askToRestore(this, *desk_, damage), &QDialog::accepted, this,
          [this] { openDatabase(desk_->access().path); });
}

void DeskWindow::openDatabase(const std::string& path) {
  // Later, since whatever asked for this is about to be deleted.
  QTimer::singleShot(0, this, [this, path] {
    try {
      checkOpenable(path, true);
      useDatabase(path);
      ownDatabase_ = desk_->isSample() ? ownDatabase_ : path;
    } catch (const std::exception& error) {
      showError(this, asError(error));
    }
  });
}

Page* DeskWindow::page() const { return static_cast<Page*>(pages_->currentWidget()); }

void DeskWindow::push(Page* next) {
  connect(next, &Page::finished, this, &DeskWindow::pop);
  pages_->setCurrentIndex(pages_->addWidget(next));
  // Otherwise the window's frame would push part of it off a small screen.
  if (isHidden() && height() >= screen()->availableSize().height()) {
    setWindowState(Qt::WindowMaximized);
  }
  show();
  activateWindow();
  pageChanged();
}

bool DeskWindow::pop() {
  if (pages_->count() <= 1 || page() == lockPage_ || !page()->mayLeave()) {
    return false;
  }
  Page* leaving = page();
  pages_->removeWidget(leaving);
  desk_->tasks().forget(leaving);
  leaving->deleteLater();
  pages_->setCurrentIndex(pages_->count() - 1);
  pageChanged();
  return true;
}

bool DeskWindow::goHome() {
  while (pop()) {
  }
  return page() == home_;
}

void DeskWindow::pageChanged() {
  sessionMenu_->clear();
  sessionMenu_->setTitle(page()->menuTitle());
  sessionMenu_->addActions(page()->actions());
  sessionMenu_->menuAction()->setEnabled(!sessionMenu_->isEmpty());
  page()->setFocus();
}

}  // namespace towerlab
