#pragma once

#include <QLabel>
#include <QPushButton>

#include "ui/testing/wording/wording.h"

namespace towerlab {

/// A title, a text and one large button: every screen between trials. The window handles its input.
class MessagePanel : public QWidget {
  Q_OBJECT
 public:
  explicit MessagePanel(QWidget* parent);

  /// The type is made smaller if the text would not fit `area` otherwise.
  void display(const ScreenText& text, const QRect& area, int textSize);

  /// `point` is in the parent's coordinates.
  bool isOnButton(QPointF point) const;

 private:
  QLabel* title_;
  QLabel* body_;
  QPushButton* button_;
};

}  // namespace towerlab
