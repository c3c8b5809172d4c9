#pragma once

#include <QApplication>
#include <QInputEvent>

#include "support/workspace.h"
#include "ui/desk/desk_window.h"

namespace towerlab::test {

/// Drives the real windows, on a clock that moves only when the test moves it.
class DeskDriver : public Workspace {
 protected:
  /// With a protocol, it starts directly as participant 007.
  void launch(const std::string& protocolJson = "");

  /// Among the windows on show. Null if there is none.
  static QWidget* findShown(const QString& objectName);
  /// Throws if there is none.
  template <class Widget = QWidget>
  static Widget& shown(const QString& objectName) {
    auto* widget = dynamic_cast<Widget*>(findShown(objectName));
    if (widget == nullptr) {
      throw Error("{} is not on show", objectName.toStdString());
    }
    return *widget;
  }
  static std::string textOf(const QString& objectName);
  static void clickButton(const QString& objectName);

  void wait(int milliseconds) { now_ += Millis(milliseconds); }
  /// The stamp is `lag` ms old by the time that the window gets it.
  void clickAt(QPointF place, int lag = 0, QEvent::Type type = QEvent::MouseButtonPress);
  /// Presses each peg of a three-peg board, half a second after the last.
  void pressPegs(std::string_view pegs);
  void pressKey(int key, bool isRepeat = false);
  /// Waits out the screen's deaf time, and presses its button.
  void passScreen();
  /// Lets the window paint.
  static void settle();

 private:
  void deliver(QInputEvent& event, int lag);

  Millis now_{5'000'000};
  std::unique_ptr<DeskWindow> desk_;
};

}  // namespace towerlab::test
