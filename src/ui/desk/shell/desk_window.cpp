#include "ui/desk/shell/desk_window.h"

#include <QApplication>
#include <QCloseEvent>
#include <QKeyEvent>
#include <QMenu>
#include <QMessageBox>
#include <QScreen>
#include <QStackedWidget>
#include <QTimer>

#include "drawing/lettering.h"
#include "operations/preferences.h"
#include "operations/safekeeping/database_health.h"
#include "report/sentences.h"
#include "store/damage.h"
#include "ui/desk/database/database_dialogs.h"
#include "ui/desk/help/help_page.h"
#include "ui/desk/live/session_runner.h"
#include "ui/desk/participants/home_page.h"
#include "ui/desk/shell/lock_page.h"

namespace towerlab {

DeskWindow::DeskWindow(LaunchOptions options)
    : options_(std::move(options)),
      ownDatabase_(options_.equipment.databasePath),
      navigation_(new SideNavigation),
      sampleBar_(makeSampleBar()),
      warningBar_(makeWarningBar("databaseWarning")),
      pages_(new QStackedWidget),
      idle_(options_.equipment.steady) {
  checkOpenable(ownDatabase_, !options_.startsDirectly());
  connect(&idle_, &IdleWatch::idle, this, &DeskWindow::lockIfIdle);
  setObjectName("deskWindow");
  setCentralWidget(new QWidget);
  auto* column = new QVBoxLayout;
  column->addWidget(sampleBar_);
  column->addWidget(warningBar_);
  column->addWidget(pages_, 1);
  auto* row = new QHBoxLayout(centralWidget());
  row->setContentsMargins(0, 0, 0, 0);
  row->setSpacing(0);
  row->addWidget(navigation_);
  row->addLayout(column, 1);
  // Pages scroll, so none of them may keep the window from fitting a small screen.
  setMinimumSize(QSize(640, 360).boundedTo(screen()->availableSize()));
  connect(navigation_, &SideNavigation::chosen, this, &DeskWindow::showSection);
  makeActions();
  offerRemedies();
  QCoreApplication::instance()->installEventFilter(this);
  if (!restoreGeometry(deskSettings().value("window").toByteArray())) {
    centreOn(*this, screen(), QSize(1500, 940));
  }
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
  navigation_->setVisible(mode != Mode::FreePlay && !options_.startsDirectly());
  navigation_->setLocked(mode != Mode::Open);
  sampleBar_->setVisible(desk_->isSample() && mode != Mode::FreePlay);
  for (QAction* action : deskActions_) {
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
  deskSettings().setValue("window", saveGeometry());
}

void DeskWindow::resizeEvent(QResizeEvent* /*event*/) { navigation_->setNarrow(width() < narrowWindow); }

bool DeskWindow::eventFilter(QObject* /*watched*/, QEvent* event) {
  QWidget* dialog = event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_F1
                        ? QApplication::activeModalWidget()
                        : nullptr;
  if (dialog == nullptr || dialog->objectName() == "manualDialog") {
    return false;
  }
  const QString place = manualPageOf(dialog);
  showManualOver(dialog, place.isEmpty() ? manualPageOf(page()) : place);
  return true;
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
          lines << tr("The database is damaged or missing. Before you test anyone, see Data, Restore.");
        }
        setLook(warningBar_, health.damage.empty() ? "caution" : "alarm");
        showLines(warningBar_, lines);
        // A restore closes every page, and another may hold work that is not saved.
        if (!health.damage.empty() && mode_ == Mode::Open && page() == home_) {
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
  section_ = page() == home_ ? Section::Participants : section_;
  navigation_->setCurrent(qobject_cast<HelpPage*>(page()) != nullptr ? Section::Help : section_);
  page()->setFocus();
}

}  // namespace towerlab
