#include "ui/desk/live/session_runner.h"

#include <fmt/ranges.h>

#include <QGuiApplication>
#include <QScreen>

#include "ui/testing/wording/languages.h"
#include "ui/widgets/controls.h"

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

QScreen* participantsScreen(const ScreenSetup& screenSetup, QScreen* deskScreen) {
  const QList<QScreen*> screens = QGuiApplication::screens();
  if (screenSetup.screen >= screens.size()) {
    throw Error("there is no screen {}: this computer has {}", *screenSetup.screen + 1,
                plural(screens.size(), "screen"));
  }
  return screenSetup.screen ? screens.at(*screenSetup.screen) : deskScreen;
}

QScreen* participantsScreen(const ScreenSetup& screenSetup, QScreen* deskScreen, const Conditions& recorded) {
  QScreen* wanted = participantsScreen(screenSetup, deskScreen);
  if (screenSetup.screen || isAsRecorded(*wanted, recorded)) {
    return wanted;
  }
  for (QScreen* screen : QGuiApplication::screens()) {
    if (isAsRecorded(*screen, recorded)) {
      return screen;
    }
  }
  return wanted;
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
                        .reducedMotion = chosen.reducedMotion,
                        .context = request.context};
  return session;
}

SessionRunner::SessionRunner(Session session, const Equipment& equipment)
    : session_(std::move(session), equipment), window_(session_) {
  connect(&window_, &TestingWindow::handedOver, this, &SessionRunner::close);
  // The last screen may be left unattended, and the computer should then lock as it always does.
  connect(&session_, &LiveSession::changed, this, [this] {
    if (session_.state().phase == Phase::Ended) {
      awake_.reset();
    }
  });
}

void SessionRunner::open(const ScreenSetup& screenSetup, QScreen* screen) {
  awake_.emplace();
  session_.give(session_.session().events.empty() ? Action::Begin : Action::Reopen);
  noteOtherScreen(*screen);
  if (QScreen* other = anotherScreen(screen); screenSetup.hasPanel.value_or(other != nullptr)) {
    openPanel(other == nullptr ? screen : other);
  }
  window_.setScreen(screen);
  if (screenSetup.isWindowed) {
    QRect geometry = screen->availableGeometry();
    geometry.setSize(QSize(1024, 720).boundedTo(geometry.size()));
    window_.setGeometry(geometry);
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
  connect(qGuiApp, &QGuiApplication::screenRemoved, this, &SessionRunner::loseScreen);
}

void SessionRunner::openPanel(QScreen* screen) {
  panel_ = std::make_unique<ExaminerPanel>(session_, window_);
  centreOn(*panel_, screen, {1240, 720});
  panel_->show();
  window_.setExaminerElsewhere(true);
}

/// A session has room for one screen's figures only.
void SessionRunner::noteOtherScreen(const QScreen& screen) {
  if (!isAsRecorded(screen, session_.session().conditions)) {
    session_.addNote(tr("Resumed on another screen: %1 × %2 at a scale of %3")
                         .arg(screen.size().width())
                         .arg(screen.size().height())
                         .arg(screen.devicePixelRatio())
                         .toStdString());
  }
}

/// Its window moves to another screen, where the panel would show the participant their counts.
void SessionRunner::loseScreen() {
  session_.give(Action::Pause);
  session_.keepDraft();
  panel_.reset();
  window_.setExaminerElsewhere(false);
}

void SessionRunner::close() {
  disconnect(qGuiApp, nullptr, this, nullptr);
  // The summary comes up first, or the application would end with its last window.
  Q_EMIT finished(session_.finish());
  window_.hide();
  if (panel_) {
    panel_->hide();
  }
}

}  // namespace towerlab
