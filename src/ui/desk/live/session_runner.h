#pragma once

#include "ui/desk/live/examiner_panel.h"
#include "ui/desk/start/session_choices.h"
#include "ui/testing/stay_awake.h"
#include "ui/testing/testing_window.h"

namespace towerlab {

/// The screen that the participant is to sit at. Throws if the setup names one that is not there.
QScreen* participantsScreen(const ScreenSetup& screenSetup, QScreen* deskScreen);

/// The same for a session that is resumed: unless the setup names one, a screen like the one it began on.
QScreen* participantsScreen(const ScreenSetup& screenSetup, QScreen* deskScreen, const Conditions& recorded);

/// A new live session, with the conditions that it is about to be given under.
Session liveSessionFor(const StartRequest& request, const QScreen& screen);

/// One session being given, with its windows on their screens.
class SessionRunner : public QObject {
  Q_OBJECT
 public:
  /// Throws if the session cannot be stored.
  SessionRunner(Session session, const Equipment& equipment);

  void open(const ScreenSetup& screenSetup, QScreen* screen);
  /// Null if there is no panel.
  QScreen* examinersScreen() const { return panel_ ? panel_->screen() : nullptr; }

 Q_SIGNALS:
  void finished(const towerlab::SessionResult& result);

 private:
  void openPanel(QScreen* screen);
  void noteOtherScreen(const QScreen& screen);
  void loseScreen();
  void close();

  LiveSession session_;
  TestingWindow window_;
  std::unique_ptr<ExaminerPanel> panel_;
  std::optional<StayAwake> awake_;
};

}  // namespace towerlab
