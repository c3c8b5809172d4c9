#pragma once

#include <QCoreApplication>
#include <QString>

#include "session/state.h"

namespace towerlab {

struct ScreenText {
  QString title;
  QString body;
  QString button;
};

/// Everything that the participant reads. It is neutral, and never gives a score.
class Wording {
  Q_DECLARE_TR_FUNCTIONS(Wording)

 public:
  /// For the instructions, the screen after a trial, or the last screen.
  static ScreenText screen(const SessionState& state);
  static QString violation(Violation violation);
  static QString goal();
  /// What stands between the goal and the board while no rule has been broken.
  static QString prompt(const SessionState& state);

 private:
  static ScreenText instructions(const SessionState& state);
  static ScreenText afterTrial(const SessionState& state);
  static QString rules(const Puzzle& puzzle);
  static QString ending(std::optional<Outcome> outcome);
};

}  // namespace towerlab
