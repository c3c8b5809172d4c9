#include "ui/desk/desk_window.h"

#include <QCloseEvent>
#include <QScreen>

#include <iostream>

#include "operations/interrupted_session.h"
#include "store/database.h"
#include "ui/desk/resume_page.h"
#include "ui/desk/start_page.h"
#include "ui/desk/summary_page.h"
#include "ui/desk/testing_room.h"

namespace towerlab {

DeskWindow::DeskWindow(LaunchOptions options) : options_(std::move(options)) {
  const std::string& path = options_.equipment.databasePath;
  within(path, [&] { checkDatabaseFile(path); });
  setObjectName("deskWindow");
  setWindowTitle("towerlab");
  centreOn(*this, screen(), {1000, 720});
}

DeskWindow::~DeskWindow() = default;

void DeskWindow::launch() {
  if (options_.startsDirectly()) {
    startDirectly();
    return;
  }
  startPage_ = new StartPage(
      options_, [this](const StartRequest& request) { startSession(request); },
      [this](const Session& session, const Seating& seating) { openRoom(session, seating); });
  showPage(startPage_);
}

void DeskWindow::closeEvent(QCloseEvent* event) {
  event->setAccepted(summary_ == nullptr || summary_->mayLeave());
}

void DeskWindow::showPage(QWidget* page) {
  setCurrentIndex(addWidget(page));
  // Otherwise the window's frame would push part of it off a small screen.
  if (height() >= screen()->availableSize().height()) {
    setWindowState(Qt::WindowMaximized);
  }
  show();
  activateWindow();
  page->setFocus();
}

void DeskWindow::startDirectly() {
  const StartRequest& request = options_.request;
  Session wanted = sessionFor(request, *participantsScreen(request.seating, screen()));
  const Recovery recovery = recoverSessions(options_.equipment.databasePath);
  for (const std::string& message : recovery.messages) {
    std::cerr << message << '\n';
  }
  if (const Session* interrupted = recovery.toOfferInsteadOf(wanted)) {
    showPage(new ResumePage(
        *interrupted, [this](const Session& session) { openRoom(session, options_.request.seating); },
        [this] { startSession(options_.request); }));
  } else {
    openRoom(std::move(wanted), request.seating);
  }
}

void DeskWindow::startSession(const StartRequest& request) {
  openRoom(sessionFor(request, *participantsScreen(request.seating, screen())), request.seating);
}

void DeskWindow::openRoom(Session session, const Seating& seating) {
  QScreen* participants = participantsScreen(seating, screen());
  // The last room still has the serial port.
  room_.reset();
  room_ = std::make_unique<TestingRoom>(std::move(session), options_.equipment,
                                        [this](SessionResult result) { showSummary(std::move(result)); });
  room_->open(seating, participants);
  hide();
}

void DeskWindow::showSummary(SessionResult result) {
  // The scores are not for the participant's screen.
  if (QScreen* examiners = room_->examinersScreen(); examiners != nullptr && examiners != screen()) {
    setWindowState(Qt::WindowNoState);
    centreOn(*this, examiners, size());
  }
  summary_ = new SummaryPage(
      std::move(result), options_.startsDirectly() ? tr("Close") : tr("New session"),
      [this] { leaveSummary(); }, options_.startsDirectly());
  showPage(summary_);
}

void DeskWindow::leaveSummary() {
  if (options_.startsDirectly()) {
    close();
    return;
  }
  if (summary_->mayLeave()) {
    summary_ = nullptr;
    currentWidget()->deleteLater();
    removeWidget(currentWidget());
    startPage_->prepareForNext();
  }
}

}  // namespace towerlab
