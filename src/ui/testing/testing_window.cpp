#include "ui/testing/testing_window.h"

#include <QCoreApplication>

#include "ui/testing/scene/scene_painting.h"
#include "ui/testing/wording/trouble_wording.h"
#include "ui/widgets/controls.h"

namespace towerlab {

TestingWindow::TestingWindow(LiveSession& session)
    : session_(session),

      wording_(session.wording()),
      pointers_(session),
      accessibleBoard_(new AccessibleBoard(this)),
      message_(new MessagePanel(this)),
      pause_(new PausePanel(this, session, wording_.say(Phrase::Paused))),
      troubleBar_(makeWarningBar("saveWarning")),
      handOver_(new HoldButton(wording_.say(Phrase::HandOver), [this] { return session_.clock().now(); })) {
  setObjectName("testingWindow");
  setWindowTitle("towerlab");
  setMinimumSize(400, 300);
  setMouseTracking(true);
  setFocusPolicy(Qt::StrongFocus);
  setAttribute(Qt::WA_OpaquePaintEvent);
  setAttribute(Qt::WA_AcceptTouchEvents);
  troubleBar_->setParent(this);
  troubleBar_->setAttribute(Qt::WA_TransparentForMouseEvents);
  troubleBar_->hide();
  handOver_->setParent(this);
  handOver_->hide();
  frameTimer_.setInterval(Millis(16));
  connect(&frameTimer_, &QTimer::timeout, this, &TestingWindow::nextFrame);
  connect(handOver_, &HoldButton::held, this, &TestingWindow::handOver);
  connect(&session_, &LiveSession::changed, this, &TestingWindow::respond);
}

void TestingWindow::setExaminerElsewhere(bool isElsewhere) {
  isExaminerElsewhere_ = isElsewhere;
  arrangePanels();
}

bool TestingWindow::event(QEvent* event) {
  if (takePointer(*event)) {
    return true;
  }
  const bool handled = QWidget::event(event);
  // By the end of this event, what was painted has been handed to the window system.
  const bool hasFlushed = event->type() == QEvent::UpdateRequest;
  if (hasFlushed && std::exchange(hasPaintedBoard_, false) && state().phase == Phase::AwaitingOnset) {
    session_.give(Action::Onset);
  }
  return handled;
}

void TestingWindow::paintEvent(QPaintEvent* event) {
  QPainter painter(this);
  painter.setClipRegion(event->region());
  paintScene(painter, scene_, screenLayout());
  if (state().phase == Phase::AwaitingOnset && !state().pausedAt && !std::exchange(hasPaintedBoard_, true)) {
    // A paint for an exposure has no UpdateRequest of its own to mark the onset.
    QCoreApplication::postEvent(this, new QEvent(QEvent::UpdateRequest));
  }
}

void TestingWindow::resizeEvent(QResizeEvent* /*event*/) {
  arrangePanels();
  showScene();
  logAreas();
}

void TestingWindow::keyPressEvent(QKeyEvent* event) {
  if (heldKey_.isRepeat(*event)) {
    return;
  }
  if (const auto response = responseOf(*event, state(), session_.keys())) {
    handleResponse(*response, event->timestamp());
  } else if (const auto key = meaningOf(*event)) {
    handleKey(*key, event->timestamp());
  }
}

void TestingWindow::closeEvent(QCloseEvent* event) {
  event->ignore();
  session_.give(Action::Pause);
}

bool TestingWindow::showsMessage() const {
  if (state().pausedAt) {
    return isExaminerElsewhere_ || session_.showsInstructionsAgain();
  }
  return state().phase == Phase::Ended || state().isOn(Screen::Instructions) ||
         state().isOn(Screen::AfterTrial) || state().isOn(Screen::Rest) || state().isOn(Screen::Trigger);
}

bool TestingWindow::takePointer(QEvent& event) {
  const std::vector<Contact> contacts = contactsOf(event);
  // Left unaccepted, a touch on the examiner's buttons comes back to them as a click.
  if (contacts.empty() ||
      (event.type() == QEvent::TouchBegin && childAt(contacts.front().position.toPoint()) != nullptr)) {
    return false;
  }
  for (const Contact& contact : contacts) {
    session_.clock().observe(contact.stamp);
    if (pointers_.isEcho(contact)) {
      continue;
    }
    if (contact.step == Contact::Step::Down && message_->isOnButton(contact.position)) {
      pointers_.noteButtonPress(contact);
      passScreen(contact.raw(), contact.stamp);
    } else if (contact.step == Contact::Step::Down && message_->isOnVoiceButton(contact.position)) {
      pointers_.noteButtonPress(contact);
      session_.readAloud();
    } else {
      pointers_.take(contact, screenLayout());
    }
  }
  showScene();
  event.accept();
  return true;
}

void TestingWindow::handleResponse(const Input& response, std::uint64_t stamp) {
  // Someone with a button box has no other key to go on with.
  const bool isOfBox =
      (response.peg || response.answer) && (state().settings().keys || !session_.keys().responses.empty());
  const bool mayGoOn =
      state().isPreviewing ? state().settings().previewUntilReady : showsMessage() && !state().screenTime;
  if (isOfBox && mayGoOn && !state().pausedAt) {
    passScreen({.device = Device::Keyboard}, stamp);
  } else {
    session_.give(response, stamp);
  }
}

void TestingWindow::handleKey(KeyMeaning key, std::uint64_t stamp) {
  const RawInput raw{.device = Device::Keyboard};
  const auto give = [&](Action action) { session_.give({.action = action, .raw = raw}, stamp); };
  switch (key.command) {
    case KeyCommand::PressPeg:
      break;  // it is a response
    case KeyCommand::PassScreen:
      passScreen(raw, stamp);
      break;
    case KeyCommand::Restart:
      give(Action::Restart);
      break;
    case KeyCommand::PauseOrResume:
      give(state().pausedAt ? Action::Resume : Action::Pause);
      break;
    case KeyCommand::Skip:
      give(Action::Skip);
      break;
    case KeyCommand::GiveUp:
      give(Action::GiveUp);
      break;
    case KeyCommand::ReadAloud:
      session_.readAloud();
      break;
    case KeyCommand::Record:
      session_.recordByExaminer(key.recorded);
      break;
    case KeyCommand::Repeat:
      give(Action::Repeat);
      break;
    case KeyCommand::Pause:
      give(Action::Pause);
      break;
    case KeyCommand::WriteNote:
      give(Action::Pause);
      if (state().pausedAt) {
        pause_->beginNote();
      }
      break;
    case KeyCommand::MarkMoment:
      session_.addNote(tr("Marked this moment").toStdString());
      break;
    case KeyCommand::HandOver:
      handOver();
      break;
  }
}

void TestingWindow::passScreen(const RawInput& raw, std::uint64_t stamp) {
  if (session_.showsInstructionsAgain()) {
    session_.showInstructionsAgain(false);
  } else if (showsMessage() && !state().pausedAt) {
    session_.give({.action = Action::PassScreen, .raw = raw}, stamp);
  } else if (state().isPreviewing && !state().pausedAt) {
    session_.give({.action = Action::Ready, .raw = raw}, stamp);
  } else if (state().phase == Phase::OnScreen || state().pausedAt) {
    session_.give({.action = Action::Ignore,
                   .raw = raw,
                   .reason = state().pausedAt ? IgnoreReason::Paused : IgnoreReason::TooSoon},
                  stamp);
  }
}

void TestingWindow::handOver() {
  if (state().phase == Phase::Ended && !std::exchange(isHandedOver_, true)) {
    frameTimer_.stop();
    Q_EMIT handedOver();
  }
}

void TestingWindow::respond(std::span<const Event> events) {
  for (const Event& event : events) {
    if (event.kind == EventKind::Violation) {
      violation_ = event;
    } else if (event.kind != EventKind::Ignored && event.kind != EventKind::Trigger) {
      violation_.reset();
    }
    if (event.kind == EventKind::Onset) {
      logAreas();
    }
    // After a pause, a demonstration starts again from its beginning.
    if (state().isOn(Screen::Demonstration) &&
        (event.kind == EventKind::Screen || event.kind == EventKind::Resume)) {
      demonstration_.emplace(state().problem(), session_.session().conditions.reducedMotion.value_or(false));
      demonstrationStart_ = session_.clock().now();
    }
  }
  const bool changesByItself =
      state().isOn(Screen::Demonstration) || (state().hasBoard() && state().settings().showClock);
  if (!changesByItself || state().pausedAt) {
    frameTimer_.stop();
  } else if (!frameTimer_.isActive()) {
    frameTimer_.start();
  }
  arrangePanels();
  showScene();
  // The onset waits for a paint, even of a board that looks like the last.
  if (state().phase == Phase::AwaitingOnset) {
    update();
  }
}

void TestingWindow::arrangePanels() {
  const ScreenLayout layout = screenLayout();
  if (showsMessage()) {
    ScreenText text =
        session_.showsInstructionsAgain() ? wording_.instructions(state()) : wording_.screen(state());
    text.button = session_.showsInstructionsAgain() ? wording_.say(Phrase::Continue) : text.button;
    message_->display(text, text.fillsWindow ? rect() : layout.top().toRect(), layout.textSize(),
                      session_.mayReadAloud() ? wording_.say(Phrase::ReadAloud) : QString());
  } else {
    message_->hide();
  }
  if (state().pausedAt && !showsMessage()) {
    // Above the board, so that a press meant for a peg cannot abort the session.
    pause_->display(layout.top().toRect(), rect(), layout.textSize());
  } else {
    pause_->dismiss();
  }
  arrangeHandOver(layout);
  arrangeTroubleBar(layout);
}

/// Small, and in a corner where nothing that the participant presses has been.
void TestingWindow::arrangeHandOver(const ScreenLayout& layout) {
  handOver_->setVisible(state().phase == Phase::Ended);
  if (state().phase == Phase::Ended) {
    const int margin = layout.textSize() / 2;
    setTextSize(handOver_, std::max(layout.textSize() * 0.55, 11.0));
    const int left = state().settings().photodiode ? qRound(layout.photodiodePatch().right()) : 0;
    handOver_->setGeometry({QPoint(left + margin, margin), handOver_->sizeHint()});
  }
}

/// Unless the session is paused, only a few words in a corner, where they cover nothing of the task.
void TestingWindow::arrangeTroubleBar(const ScreenLayout& layout) {
  const QString trouble = isExaminerElsewhere_ ? QString() : describeTrouble(session_);
  troubleBar_->setVisible(!trouble.isEmpty());
  if (!trouble.isEmpty()) {
    troubleBar_->setText(state().pausedAt ? trouble : troubleInBrief(session_));
    setTextSize(troubleBar_, std::max(layout.textSize() * (state().pausedAt ? 0.7 : 0.5), 8.0));
    const int left = state().pausedAt ? 0 : qRound(layout.sideButton().left());
    const int needed = troubleBar_->heightForWidth(width() - left);
    troubleBar_->setGeometry(left, state().pausedAt ? height() - needed : 0, width() - left, needed);
  }
}

void TestingWindow::showScene() {
  const ScreenLayout layout = screenLayout();
  Moment moment{session_.clock().now(), violation_, pointers_.draggedTo()};
  if (demonstration_ && state().isOn(Screen::Demonstration)) {
    moment.demonstration =
        demonstration_->pictureAt(moment.now - demonstrationStart_, layout.board(state().problem()));
  }
  const Scene before = std::exchange(scene_, sceneOf(state(), moment, wording_));
  update(changedRegion(before, scene_, layout));
  accessibleBoard_->describe(scene_, layout, wording_);
}

void TestingWindow::nextFrame() {
  if (state().isOn(Screen::Demonstration) &&
      session_.clock().now() - demonstrationStart_ >= demonstration_.value().duration()) {
    session_.give(Action::PassScreen);
  } else {
    showScene();
  }
}

void TestingWindow::logAreas() {
  if (state().phase != Phase::Solving) {
    return;
  }
  const auto log = [this](std::optional<Peg> peg, const QRectF& bounds,
                          std::optional<int> choice = std::nullopt) {
    const QRect area = bounds.toRect();
    session_.observe({.kind = EventKind::Area,
                      .peg = peg,
                      .raw = {.x = area.x(), .y = area.y()},
                      .width = area.width(),
                      .height = area.height(),
                      .amount = choice});
  };
  for (Peg peg = 0; peg < state().problem().start.pegCount(); ++peg) {
    log(peg, screenLayout().pegArea(peg, state().problem()));
  }
  log(std::nullopt, screenLayout().goalCard());
  for (int index = 0; const Scene::Choice& choice : scene_.choices) {
    log(std::nullopt, screenLayout().choiceButton(index++), choice.number);
  }
}

}  // namespace towerlab
