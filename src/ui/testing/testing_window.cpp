#include "ui/testing/testing_window.h"

#include <QKeyEvent>
#include <QScreen>

#include "drawing/colours.h"
#include "ui/testing/look.h"
#include "ui/testing/save_wording.h"
#include "ui/testing/trial_painting.h"

namespace towerlab {

TestingWindow::TestingWindow(std::unique_ptr<LiveSession> session,
                             std::function<void(SessionResult)> onFinished)
    : session_(std::move(session)),
      onFinished_(std::move(onFinished)),
      message_(new MessagePanel(this)),
      pause_(new PausePanel(this, [this](Action action) { session_->give(action); })),
      saveWarning_(makeLabel("saveWarning")) {
  setObjectName("testingWindow");
  setWindowTitle("towerlab");
  setMinimumSize(400, 300);
  setMouseTracking(true);
  setFocusPolicy(Qt::StrongFocus);
  setAttribute(Qt::WA_OpaquePaintEvent);
  saveWarning_->setParent(this);
  saveWarning_->setStyleSheet(QString("background: %1; color: %2; padding: 4px 12px;")
                                  .arg(colours::warning.name(), colours::card.name()));
  saveWarning_->hide();
  frameTimer_.setInterval(Millis(16));
  connect(&frameTimer_, &QTimer::timeout, [this] { runDemonstration(); });
  session_->setListener([this](std::span<const Event> events) { respond(events); });
}

void TestingWindow::begin(QScreen* screen, bool isWindowed) {
  session_->give(Action::Begin);
  if (isWindowed) {
    resize(QSize(1024, 720).boundedTo(screen->availableSize()));
    show();
  } else {
    // Without a window manager, nobody else would make it this large.
    setGeometry(screen->geometry());
    showFullScreen();
  }
  activateWindow();
  setFocus();
}

bool TestingWindow::event(QEvent* event) {
  const bool handled = QWidget::event(event);
  // By the end of this event, what was painted has been handed to the window system.
  const bool hasFlushed = event->type() == QEvent::UpdateRequest;
  if (hasFlushed && std::exchange(hasPaintedBoard_, false) && state().phase == Phase::AwaitingOnset) {
    session_->give(Action::Onset);
  }
  return handled;
}

void TestingWindow::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.fillRect(rect(), colours::page);
  if (state().pausedAt || state().phase == Phase::NotStarted || isOnScreen(Screen::Instructions)) {
    return;
  }
  const ScreenLayout layout(size());
  const BoardGeometry geometry = layout.board(problem());
  paintBoard(painter, geometry, picture(geometry));
  if (!showsMessage()) {
    paintGoal(painter, layout, problem());
    paintMessage(painter, layout,
                 violation_ ? Wording::violation(violation_->violation.value()) : Wording::prompt(state()),
                 violation_.has_value());
  }
  if (state().phase == Phase::AwaitingOnset && !std::exchange(hasPaintedBoard_, true)) {
    // A paint for an exposure has no UpdateRequest of its own to mark the onset.
    QCoreApplication::postEvent(this, new QEvent(QEvent::UpdateRequest));
  }
}

void TestingWindow::resizeEvent(QResizeEvent* /*event*/) { arrange(); }

void TestingWindow::mousePressEvent(QMouseEvent* event) {
  // QWidget sends the second of two quick clicks here too. Any button counts, for hands that miss the left
  // one.
  const QPoint place = event->position().toPoint();
  const bool isTouch = event->deviceType() == QInputDevice::DeviceType::TouchScreen;
  const bool isPen = event->deviceType() == QInputDevice::DeviceType::Stylus;
  const Device pointer = isPen ? Device::Pen : Device::Mouse;
  const RawInput raw{.device = isTouch ? Device::Touch : pointer, .x = place.x(), .y = place.y()};
  if (message_->isOnButton(event->position())) {
    passScreen(raw, event->timestamp());
  } else {
    session_->give({Action::Press, ScreenLayout(size()).pegAt(event->position(), problem()), raw},
                   event->timestamp());
  }
}

void TestingWindow::mouseMoveEvent(QMouseEvent* event) { session_->clock().observe(event->timestamp()); }

void TestingWindow::keyPressEvent(QKeyEvent* event) {
  if (event->isAutoRepeat()) {
    return;
  }
  const RawInput raw{.device = Device::Keyboard};
  const int key = event->key();
  if (key == Qt::Key_Escape) {
    session_->give({.action = state().pausedAt ? Action::Resume : Action::Pause, .raw = raw},
                   event->timestamp());
  } else if (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter) {
    passScreen(raw, event->timestamp());
  } else if (key >= Qt::Key_1 && key < Qt::Key_1 + problem().start.pegCount()) {
    session_->give({Action::Press, key - Qt::Key_1, raw}, event->timestamp());
  }
}

void TestingWindow::closeEvent(QCloseEvent* event) {
  event->ignore();
  if (state().phase == Phase::Ended) {
    finish();
  } else {
    session_->give(Action::Pause);
  }
}

bool TestingWindow::showsMessage() const {
  return !state().pausedAt && (state().phase == Phase::Ended || isOnScreen(Screen::Instructions) ||
                               isOnScreen(Screen::AfterTrial));
}

void TestingWindow::respond(std::span<const Event> events) {
  for (const Event& event : events) {
    if (event.kind == EventKind::Violation) {
      violation_ = event;
    } else if (event.kind != EventKind::Ignored) {
      violation_.reset();
    }
    if (event.status == Status::Aborted) {
      finish();
      return;
    }
    // After a pause, a demonstration starts again from its beginning.
    if (isOnScreen(Screen::Demonstration) &&
        (event.kind == EventKind::Screen || event.kind == EventKind::Resume)) {
      demonstration_.emplace(problem());
      demonstrationStart_ = session_->clock().now();
      frameTimer_.start();
    }
  }
  arrange();
  update();
}

void TestingWindow::arrange() {
  const ScreenLayout layout(size());
  if (showsMessage()) {
    message_->display(Wording::screen(state()),
                      isOnScreen(Screen::Instructions) ? rect() : layout.top().toRect(), layout.textSize());
  } else {
    message_->hide();
  }
  if (state().pausedAt) {
    // Above the board, so that a press meant for a peg cannot abort the session.
    pause_->display(layout.top().toRect(), layout.textSize(), state().phase == Phase::Solving);
  } else if (!pause_->isHidden()) {
    setFocus();
    pause_->hide();
  }
  const SaveState saving = session_->saveState();
  saveWarning_->setVisible(!saving.trouble.empty());
  if (!saving.trouble.empty()) {
    saveWarning_->setText(describeSaveTrouble(saving));
    const int needed = saveWarning_->heightForWidth(width());
    saveWarning_->setGeometry(0, height() - needed, width(), needed);
  }
}

void TestingWindow::runDemonstration() {
  if (!demonstration_ || !isOnScreen(Screen::Demonstration) || state().pausedAt) {
    frameTimer_.stop();
  } else if (session_->clock().now() - demonstrationStart_ >= demonstration_->duration()) {
    session_->give(Action::PassScreen);
  } else {
    update();
  }
}

void TestingWindow::passScreen(const RawInput& raw, std::uint64_t stamp) {
  if (state().phase == Phase::Ended) {
    if (session_->clock().timeOf(stamp).value_or(session_->clock().now()) >=
        state().latest + screenDeafTime) {
      finish();
    }
  } else if (showsMessage()) {
    session_->give({.action = Action::PassScreen, .raw = raw}, stamp);
  }
}

void TestingWindow::finish() {
  if (const auto onFinished = std::exchange(onFinished_, nullptr)) {
    onFinished(session_->finish());
    hide();
  }
}

BoardPicture TestingWindow::picture(const BoardGeometry& geometry) const {
  if (state().phase == Phase::AwaitingOnset) {
    return {problem().start};
  }
  if (demonstration_ && state().protocol->block(state().trial).role == Role::Demo) {
    return demonstration_->pictureAt(session_->clock().now() - demonstrationStart_, geometry);
  }
  if (state().phase != Phase::Solving && !state().outcome) {
    return {problem().start};
  }
  return {.position = state().play.position,
          .lifted = state().play.held,
          .refused = violation_ ? violation_->peg : std::nullopt};
}

}  // namespace towerlab
