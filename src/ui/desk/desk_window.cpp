#include "ui/desk/desk_window.h"

#include <QCloseEvent>
#include <QGuiApplication>
#include <QScreen>
#include <QScrollArea>

#include "operations/load_protocol.h"
#include "operations/new_session.h"
#include "store/database.h"

namespace towerlab {
namespace {

/// On a small or much enlarged screen, a page scrolls instead of running off the edge.
QWidget* scrollable(QWidget* page) {
  auto* area = new QScrollArea;
  area->setFrameShape(QFrame::NoFrame);
  area->setFocusPolicy(Qt::NoFocus);
  area->setWidgetResizable(true);
  area->setWidget(page);
  return area;
}

}  // namespace

DeskWindow::DeskWindow(LaunchOptions options)
    : options_(std::move(options)),
      startPage_(new StartPage(options_.databasePath, options_.request,
                               [this](const StartRequest& request) { startSession(request); })) {
  addWidget(scrollable(startPage_));
  within(options_.databasePath, [this] { checkDatabaseFile(options_.databasePath); });
  setObjectName("deskWindow");
  setWindowTitle("towerlab");
  QRect place(QPoint(), QSize(1000, 680).boundedTo(screen()->availableSize()));
  place.moveCenter(screen()->availableGeometry().center());
  setGeometry(place);
}

void DeskWindow::closeEvent(QCloseEvent* event) {
  event->setAccepted(summary_ == nullptr || summary_->mayLeave());
}

void DeskWindow::bringUp() {
  // Otherwise the window's frame would push part of it off a small screen.
  if (height() >= screen()->availableSize().height()) {
    setWindowState(Qt::WindowMaximized);
  }
  show();
  activateWindow();
}

void DeskWindow::launch() {
  if (options_.startsDirectly()) {
    startSession(options_.request);
  } else {
    bringUp();
    startPage_->setFocus();
  }
}

void DeskWindow::startSession(const StartRequest& request) {
  Session session = newSession(request.participant, loadProtocol(request.protocol), Source::Live);
  session.tryOut = request.tryOut;
  session.examiner = request.examiner;
  session.ageYears = request.ageYears;
  session.conditions = {.windowSystem = QGuiApplication::platformName().toStdString(),
                        .screenWidth = screen()->size().width(),
                        .screenHeight = screen()->size().height(),
                        .screenScale = screen()->devicePixelRatio()};
  testing_ = std::make_unique<TestingWindow>(
      std::make_unique<LiveSession>(options_.databasePath, std::move(session), options_.clock),
      [this](SessionResult result) { showSummary(std::move(result)); });
  testing_->begin(screen(), options_.isWindowed);
  hide();
}

void DeskWindow::showSummary(SessionResult result) {
  summary_ = new SummaryPage(
      std::move(result), options_.startsDirectly() ? tr("Close") : tr("New session"),
      [this] { leaveSummary(); }, options_.startsDirectly());
  setCurrentIndex(addWidget(scrollable(summary_)));
  bringUp();
  summary_->setFocus();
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
