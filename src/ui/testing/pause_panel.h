#pragma once

#include <QCoreApplication>
#include <QLabel>
#include <QPushButton>

#include <functional>

#include "session/manager.h"

namespace towerlab {

/// Stands in the board's place during a pause, and asks the examiner how to go on.
class PausePanel : public QWidget {
  Q_DECLARE_TR_FUNCTIONS(PausePanel)

 public:
  PausePanel(QWidget* parent, const std::function<void(Action)>& choose);

  void display(const QRect& area, int textSize, bool isInTrial);

 private:
  QLabel* title_;
  QLabel* question_;
  QPushButton* resume_;
  QPushButton* skip_;
  QPushButton* abort_;
};

}  // namespace towerlab
