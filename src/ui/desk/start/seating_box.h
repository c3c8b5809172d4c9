#pragma once

#include <QComboBox>
#include <QCoreApplication>

#include "ui/desk/start/session_choices.h"

namespace towerlab {

/// Asks which screen is the participant's. It shows itself only while there are several.
class SeatingBox : public QComboBox {
  Q_DECLARE_TR_FUNCTIONS(SeatingBox)

 public:
  SeatingBox(QWidget* parent, const Seating& initial);

  Seating chosen() const { return choices_.at(currentIndex()); }

 private:
  void listChoices();

  Seating initial_;
  std::vector<Seating> choices_;
};

}  // namespace towerlab
