#pragma once

#include <QPushButton>
#include <QTimer>

#include <functional>
#include <optional>

#include "protocol/protocol.h"
#include "ui/testing/input/contact.h"

namespace towerlab {

/// The examiner's way from a participant's screen to the desk. It acts only once a mouse button, finger or
/// pen has stayed on it for two seconds, and it takes no key.
class HoldButton : public QPushButton {
  Q_OBJECT
 public:
  static constexpr Millis holdTime{2000};

  HoldButton(const QString& text, std::function<Millis()> now);

  QSize sizeHint() const override;

 Q_SIGNALS:
  void held();

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

 private:
  void follow(const Contact& contact);
  void releaseHold();
  void tick();

  std::function<Millis()> now_;
  std::optional<Contact> holder_;
  Millis heldSince_{};
  /// From 0 to 1.
  double progress_ = 0;
  QTimer timer_;
};

}  // namespace towerlab
