#include "support/desk_driver.h"

#include <QTest>

namespace towerlab::test {

void DeskDriver::launch(const std::string& protocolJson) {
  LaunchOptions options{.databasePath = path("study.db"), .clock = [this] { return now_; }};
  if (!protocolJson.empty()) {
    options.request = {.participant = "007", .protocol = write("protocol.json", protocolJson)};
  }
  desk_ = std::make_unique<DeskWindow>(options);
  desk_->launch();
  settle();
}

QWidget* DeskDriver::findShown(const QString& objectName) {
  for (QWidget* widget : QApplication::allWidgets()) {
    if (widget->objectName() == objectName && widget->isVisible()) {
      return widget;
    }
  }
  return nullptr;
}

std::string DeskDriver::textOf(const QString& objectName) {
  return shown(objectName).property("text").toString().toStdString();
}

void DeskDriver::clickButton(const QString& objectName) {
  QTest::mouseClick(&shown(objectName), Qt::LeftButton);
  settle();
}

void DeskDriver::clickAt(QPointF place, int lag, QEvent::Type type) {
  QMouseEvent event(type, place, place, Qt::LeftButton, Qt::LeftButton, Qt::NoModifier);
  deliver(event, lag);
}

void DeskDriver::pressPegs(std::string_view pegs) {
  for (const char peg : pegs) {
    const QSize size = shown("testingWindow").size();
    wait(500);
    clickAt({size.width() * (peg - 'A' + 0.5) / 3, size.height() * 0.75});
  }
}

void DeskDriver::pressKey(int key, bool isRepeat) {
  QKeyEvent event(QEvent::KeyPress, key, Qt::NoModifier, {}, isRepeat);
  deliver(event, 0);
}

void DeskDriver::passScreen() {
  wait(1000);
  const QWidget& button = shown("continueButton");
  clickAt(button.mapTo(button.window(), button.rect().center()));
  settle();
}

void DeskDriver::settle() {
  for (QWidget* window : QApplication::topLevelWidgets()) {
    ASSERT_TRUE(!window->isVisible() || QTest::qWaitForWindowExposed(window));
  }
  QApplication::sync();
}

void DeskDriver::deliver(QInputEvent& event, int lag) {
  event.setTimestamp(now_.count() - lag);
  QApplication::sendEvent(&shown("testingWindow"), &event);
}

}  // namespace towerlab::test
