#include "ui/desk/live/testing_room.h"

#include <fmt/ranges.h>

#include <QGuiApplication>
#include <QScreen>

#include "operations/protocols/load_protocol.h"
#include "operations/sessions/new_session.h"
#include "ui/testing/scene/look.h"
#include "ui/testing/wording/languages.h"

namespace towerlab {
namespace {

std::string checkedLanguage(const std::string& language, const Protocol& protocol) {
  const std::vector<std::string> offered = languagesOf(protocol);
  if (!language.empty() && std::ranges::find(offered, language) == offered.end()) {
    throw Error("the language {} is not one of {}", inQuotes(language), fmt::join(offered, ", "));
  }
  return language.empty() ? defaultLanguage(protocol) : language;
}

QScreen* anotherScreen(const QScreen* taken) {
  for (QScreen* screen : QGuiApplication::screens()) {
    // A mirrored screen shows the participant's picture.
    if (!screen->geometry().intersects(taken->geometry())) {
      return screen;
    }
  }
  return nullptr;
}

bool isAsRecorded(const QScreen& screen, const Conditions& recorded) {
  return recorded.screenWidth == screen.size().width() && recorded.screenHeight == screen.size().height() &&
         recorded.screenScale == screen.devicePixelRatio();
}

}  // namespace

QScreen* participantsScreen(const Seating& seating, QScreen* deskScreen) {
  const QList<QScreen*> screens = QGuiApplication::screens();
  if (seating.screen >= screens.size()) {
    throw Error("there is no screen {}: this computer has {}", *seating.screen + 1,
                plural(screens.size(), "screen"));
  }
  return seating.screen ? screens.at(*seating.screen) : deskScreen;
}

QScreen* participantsScreen(const Seating& seating, QScreen* deskScreen, const Conditions& recorded) {
  QScreen* wanted = participantsScreen(seating, deskScreen);
  if (seating.screen || isAsRecorded(*wanted, recorded)) {
    return wanted;
  }
  for (QScreen* screen : QGuiApplication::screens()) {
    if (isAsRecorded(*screen, recorded)) {
      return screen;
    }
  }
  return wanted;
}

Session sessionFor(const StartRequest& request, Source source) {
  Session session =
      newSession(request.participant, request.draft ? request.draft : loadProtocol(request.protocol), source);
  session.tryOut = request.tryOut;
  session.examiner = request.examiner;
  session.ageYears = request.ageYears;
  session.conditions.hand = request.accommodations.hand;
  return session;
}

Session liveSessionFor(const StartRequest& request, const QScreen& screen) {
  Session session = sessionFor(request, Source::Live);
  const Accommodations& chosen = request.accommodations;
  session.conditions = {.windowSystem = QGuiApplication::platformName().toStdString(),
                        .screenWidth = screen.size().width(),
                        .screenHeight = screen.size().height(),
                        .screenScale = screen.devicePixelRatio(),
                        .hand = chosen.hand,
                        .tremorGuardMs = chosen.tremorGuardMs,
                        .language = checkedLanguage(chosen.language, *session.protocol),
                        .reducedMotion = chosen.reducedMotion};
  return session;
}

TestingRoom::TestingRoom(Session session, const Equipment& equipment,
                         std::function<void(SessionResult)> onFinished)
    : onFinished_(std::move(onFinished)),
      session_(std::move(session), equipment),
      window_(session_, [this] { close(); }) {
  // The last screen may be left unattended, and the computer should then lock as it always does.
  session_.addListener([this](std::span<const Event> /*events*/) {
    if (session_.state().phase == Phase::Ended) {
      awake_.reset();
    }
  });
}

void TestingRoom::open(const Seating& seating, QScreen* screen) {
  awake_.emplace();
  session_.give(session_.session().events.empty() ? Action::Begin : Action::Reopen);
  noteOtherScreen(*screen);
  if (QScreen* other = anotherScreen(screen); seating.hasPanel.value_or(other != nullptr)) {
    openPanel(other == nullptr ? screen : other);
  }
  window_.setScreen(screen);
  if (seating.isWindowed) {
    QRect place = screen->availableGeometry();
    place.setSize(QSize(1024, 720).boundedTo(place.size()));
    window_.setGeometry(place);
    window_.show();
  } else {
    // Without a window manager, nobody else would make it this large.
    window_.setGeometry(screen->geometry());
    window_.showFullScreen();
  }
  window_.activateWindow();
  window_.setFocus();

  // Of the application, so that the examiner's own panel does not count as another program.
  const auto noteFocus = [this] {
    session_.setFocused(QGuiApplication::applicationState() == Qt::ApplicationActive);
  };
  noteFocus();
  connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, noteFocus);
  connect(qGuiApp, &QGuiApplication::screenRemoved, this, [this] { loseScreen(); });
}

void TestingRoom::openPanel(QScreen* screen) {
  panel_ = std::make_unique<ExaminerPanel>(session_, window_);
  centreOn(*panel_, screen, {900, 680});
  panel_->show();
  window_.setExaminerElsewhere(true);
}

/// A session has room for one screen's figures only.
void TestingRoom::noteOtherScreen(const QScreen& screen) {
  if (!isAsRecorded(screen, session_.session().conditions)) {
    session_.addNote(fmt::format("Resumed on another screen: {} × {} at a scale of {}", screen.size().width(),
                                 screen.size().height(), screen.devicePixelRatio()));
  }
}

/// Its window moves to another screen, where the panel would show the participant their counts.
void TestingRoom::loseScreen() {
  session_.give(Action::Pause);
  session_.keepDraft();
  panel_.reset();
  window_.setExaminerElsewhere(false);
}

void TestingRoom::close() {
  disconnect(qGuiApp, nullptr, this, nullptr);
  // The summary comes up first, or the application would end with its last window.
  onFinished_(session_.finish());
  window_.hide();
  if (panel_) {
    panel_->hide();
  }
}

}  // namespace towerlab
