#include "ui/desk/shell/desk_window.h"

#include <QCloseEvent>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>
#include <QTimer>

#include <iostream>

#include "drawing/lettering.h"
#include "operations/safekeeping/database_health.h"
#include "operations/sessions/history.h"
#include "operations/sessions/new_session.h"
#include "protocol/shipped.h"
#include "store/damage.h"
#include "store/safekeeping/backups.h"
#include "ui/desk/database/database_dialogs.h"
#include "ui/desk/editor/editor_page.h"
#include "ui/desk/entry/entry_page.h"
#include "ui/desk/free_play/free_play_page.h"
#include "ui/desk/live/testing_room.h"
#include "ui/desk/results/summary_page.h"
#include "ui/desk/results/trial_page.h"
#include "ui/desk/shell/home_page.h"
#include "ui/desk/shell/lock_page.h"
#include "ui/desk/start/resume_page.h"

namespace towerlab {

namespace {

/// A file with automatic backups was a database once, whatever it looks like now, and the desk can restore
/// it.
void checkOpenable(const std::string& path, bool startsDirectly) {
  if (startsDirectly || automaticBackupsOf(path).empty()) {
    within(path, [&] { checkDatabaseFile(path); });
  }
}

}  // namespace

DeskWindow::DeskWindow(LaunchOptions options)
    : options_(std::move(options)),
      ownDatabase_(options_.equipment.databasePath),
      sampleBar_(makeSampleBar()),
      warningBar_(makeWarningBar("databaseWarning")),
      pages_(new QStackedWidget),
      idle_(options_.equipment.steady, [this] {
        // Work that is under way would put its result above the lock.
        if (desk_ && isVisible() && isIdle()) {
          lockIfSealed();
        }
        return desk_ && isIdle();
      }) {
  checkOpenable(ownDatabase_, options_.startsDirectly());
  setObjectName("deskWindow");
  setCentralWidget(new QWidget);
  auto* column = new QVBoxLayout(centralWidget());
  column->setContentsMargins(0, 0, 0, 0);
  column->setSpacing(0);
  column->addWidget(sampleBar_);
  column->addWidget(warningBar_);
  column->addWidget(pages_, 1);
  makeMenus();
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

bool DeskWindow::isIdle() const { return desk_->background().isIdle() && checking_.isIdle(); }

void DeskWindow::closeEvent(QCloseEvent* event) {
  for (int place = pages_->count() - 1; place >= 0; --place) {
    if (!static_cast<Page*>(pages_->widget(place))->mayLeave()) {
      event->ignore();
      return;
    }
  }
}

void DeskWindow::useDatabase(const std::string& path) {
  qDeleteAll(pages_->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
  lock_ = nullptr;
  unshown_.reset();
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
  if (options_.startsDirectly()) {
    return;
  }
  home_ = new HomePage(
      *desk_, options_, startWays(), [this] { offerRecovery(tr("A session is damaged.")); },
      [this](const HistoryEntry& entry) {
        desk_->run(
            home_,
            [uuid = entry.session.uuid, visit = entry.visit](const DatabaseAccess& database) {
              return loadScoredSession(database, uuid, visit);
            },
            [this](ScoredSession scored) {
              if (page() == home_) {
                showSummary({std::move(scored)}, false);
              }
            });
      });
  push(home_);
  lockIfSealed();
  desk_->reload();
  // An intact file is remembered, so that looking after it is then quick.
  const auto goOn = [this](const auto& /*outcome*/) { checkAndBackUpDatabase(false); };
  checking_.run(home_, [path] { return damageOf(path); }, goOn, goOn);
}

StartPage::Ways DeskWindow::startWays() {
  return {[this](const StartRequest& request) { startSession(request); },
          [this](const StartRequest& request) { enterByHand(request); },
          [this](const Session& session, const Seating& seating) { openRoom(session, seating); },
          [this] { openSample(); },
          [this](const std::string& name) { editProtocol(name); },
          [this] { playFreely(); }};
}

void DeskWindow::checkAndBackUpDatabase(bool renewsBackup) {
  if (desk_->isSample()) {
    return;
  }
  desk_->run(
      this, [renewsBackup](const DatabaseAccess& access) { return checkAndBackUp(access, renewsBackup); },
      [this](const Health& health) {
        QStringList lines;
        std::ranges::transform(health.warnings, std::back_inserter(lines), sentenceOf);
        if (!health.damage.empty()) {
          lines << tr("The database is damaged or missing. Before you test anyone, see Database, Restore.");
        }
        showLines(warningBar_, lines);
        if (!health.damage.empty() && isVisible() && lock_ == nullptr && !options_.startsDirectly()) {
          offerRecovery(QString::fromStdString(health.damage));
        }
      });
}

void DeskWindow::offerRecovery(const QString& damage) {
  askToRestore(this, *desk_, damage, [this] { openDatabase(desk_->access().path); });
}

void DeskWindow::openDatabase(const std::string& path) {
  // Later, since whatever asked for this is about to be deleted.
  QTimer::singleShot(0, this, [this, path] {
    try {
      checkOpenable(path, false);
      useDatabase(path);
      ownDatabase_ = desk_->isSample() ? ownDatabase_ : path;
    } catch (const std::exception& error) {
      showProblem(this, error.what());
    }
  });
}

Page* DeskWindow::page() const { return static_cast<Page*>(pages_->currentWidget()); }

void DeskWindow::push(Page* next) {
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
  if (pages_->count() <= 1 || page() == lock_ || !page()->mayLeave()) {
    return false;
  }
  Page* leaving = page();
  pages_->removeWidget(leaving);
  desk_->background().forget(leaving);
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
  const bool isPlaying = dynamic_cast<FreePlayPage*>(page()) != nullptr;
  menuBar()->setVisible(!isPlaying);
  sampleBar_->setVisible(desk_->isSample() && !isPlaying);
  for (QAction* action : homeActions_) {
    action->setEnabled(lock_ == nullptr && !options_.startsDirectly() && !isPlaying);
  }
  page()->setFocus();
}

void DeskWindow::startDirectly() {
  const StartRequest& request = options_.request;
  Session wanted = liveSessionFor(request, *participantsScreen(request.seating, screen()));
  const Recovery recovery = recoverSessions(desk_->access());
  for (const std::string& message : recovery.messages) {
    std::cerr << message << '\n';
  }
  if (const Session* interrupted = recovery.toOfferInsteadOf(wanted)) {
    push(new ResumePage(
        *interrupted, [this](const Session& session) { openRoom(session, options_.request.seating); },
        [this] { startSession(options_.request); }));
  } else {
    openRoom(withAge(desk_->access(), std::move(wanted)), request.seating);
  }
}

void DeskWindow::startSession(const StartRequest& request) {
  openRoom(withAge(desk_->access(), liveSessionFor(request, *participantsScreen(request.seating, screen()))),
           request.seating);
}

void DeskWindow::openRoom(Session session, const Seating& seating) {
  QScreen* participants = participantsScreen(seating, screen(), session.conditions);
  // The last room still has the serial port.
  room_.reset();
  room_ = std::make_unique<TestingRoom>(std::move(session), options_.equipment,
                                        [this](SessionResult result) { leaveRoom(std::move(result)); });
  // A try-out from the editor is the examiner's own.
  if (dynamic_cast<EditorPage*>(page()) == nullptr) {
    lockIfSealed();
    while (lock_ != nullptr && pop()) {
    }
  }
  desk_->background().holdBack(true);
  room_->open(seating, participants);
  hide();
}

void DeskWindow::leaveRoom(SessionResult result) {
  desk_->background().holdBack(false);
  // The scores are not for the participant's screen.
  if (QScreen* examiners = room_->examinersScreen(); examiners != nullptr && examiners != screen()) {
    setWindowState(Qt::WindowNoState);
    centreOn(*this, examiners, size());
  }
  if (lock_ != nullptr && result.saveState.trouble.empty()) {
    // Its scores may never be asked for.
    home_->prepareForNext();
    unshown_ = std::move(result);
    lock_->offerScores(true);
    show();
    activateWindow();
    pageChanged();
  } else {
    showSummary(std::move(result), true);
  }
  checkAndBackUpDatabase(true);
}

void DeskWindow::enterByHand(const StartRequest& request) {
  push(new EntryPage(
      *desk_, request,
      [this](ScoredSession scored) {
        pop();
        showSummary({std::move(scored)}, true);
      },
      [this] { pop(); }));
}

void DeskWindow::editProtocol(const std::string& name) {
  const EditorPage::Ways ways{.onTryOut =
                                  [this](std::shared_ptr<const Protocol> protocol) {
                                    startSession({.participant = "try-out",
                                                  .draft = std::move(protocol),
                                                  .tryOut = true,
                                                  .accommodations = options_.request.accommodations,
                                                  .seating = options_.request.seating});
                                  },
                              .onSaved = [this](const std::string& path) { home_->protocols().reload(path); },
                              .onDone = [this] { pop(); }};
  desk_->run(
      home_,
      [name](const DatabaseAccess& /*access*/) { return name.empty() ? OpenedDraft() : openDraft(name); },
      [this, ways, path = findShippedProtocol(name) ? "" : name,
       asker = QPointer(page())](OpenedDraft opened) {
        if (page() == asker) {
          push(new EditorPage(*desk_, std::move(opened), path, ways));
        }
      });
}

void DeskWindow::playFreely() {
  lockIfSealed();
  desk_->background().holdBack(true);
  push(new FreePlayPage([this] { return desk_->now(); },
                        [this] {
                          pop();
                          desk_->background().holdBack(false);
                        }));
}

void DeskWindow::showSummary(SessionResult result, bool isNew) {
  SummaryPage::Ways ways{.doneText = isNew ? tr("Done") : tr("Back"),
                         .onDone = [this] { pop(); },
                         .onOpenTrial =
                             [this](std::shared_ptr<const ScoredSession> scored, int attempt) {
                               push(new TrialPage(*desk_, std::move(scored), attempt, [this] { pop(); }));
                             }};
  if (options_.startsDirectly()) {
    // Going back must not lead to an offer that has been taken up.
    qDeleteAll(pages_->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    ways.doneText = tr("Close");
    ways.onDone = [this] { close(); };
    ways.spaceLeaves = true;
  } else if (isNew) {
    home_->prepareForNext();
    desk_->reload();
  }
  push(new SummaryPage(*desk_, std::move(result), std::move(ways)));
}

}  // namespace towerlab
