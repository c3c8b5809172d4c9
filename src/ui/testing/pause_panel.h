#pragma once

#include <QLabel>

#include "ui/testing/examiner_controls.h"

namespace towerlab {

/// Is shown during a pause, and asks the examiner how to continue.
class PausePanel : public QWidget {
  Q_OBJECT

 public:
  /// `title` is in the participant's language.
  PausePanel(QWidget* parent, LiveSession& session, const QString& title);

  void display(const QRect& area, int textSize);
  /// Keeps a note that was being written.
  void dismiss();
  void beginNote() { controls_->beginNote(); }

 private:
  const LiveSession& session_;
  QLabel* title_;
  QLabel* question_;
  ExaminerControls* controls_;
  QLabel* noteCount_;
};

}  // namespace towerlab
