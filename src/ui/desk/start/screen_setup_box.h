#pragma once

#include <QComboBox>

#include "ui/desk/start/session_choices.h"

namespace towerlab {

/// Asks which screen is the participant's. It shows itself only while there are several.
class ScreenSetupBox : public QComboBox {
  Q_OBJECT

 public:
  ScreenSetupBox(QWidget* parent, const ScreenSetup& initial);

  ScreenSetup chosen() const { return choices_.at(currentIndex()); }

 private:
  void listChoices();

  ScreenSetup initial_;
  std::vector<ScreenSetup> choices_;
};

}  // namespace towerlab
