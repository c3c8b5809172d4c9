#include "ui/desk/shell/idle_watch.h"

#include <QCoreApplication>
#include <QEvent>

#include "platform/wall_clock.h"

namespace towerlab {

IdleWatch::IdleWatch(SteadyClock clock, std::function<bool()> onIdle)
    : clock_(std::move(clock)), onIdle_(std::move(onIdle)), lastInput_(clock_()), lastCheck_(wallClockNow()) {
  QCoreApplication::instance()->installEventFilter(this);
  connect(&timer_, &QTimer::timeout, [this] { check(); });
  timer_.start(std::chrono::milliseconds(500));
}

bool IdleWatch::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->isInputEvent() && event->spontaneous()) {
    lastInput_ = clock_();
    hasCalled_ = false;
  }
  return false;
}

void IdleWatch::check() {
  const Instant before = std::exchange(lastCheck_, wallClockNow());
  hasSlept_ = hasSlept_ || lastCheck_ - before >= patience;
  if (hasSlept_ || (!hasCalled_ && clock_() - lastInput_ >= patience)) {
    hasCalled_ = onIdle_();
    hasSlept_ = hasSlept_ && !hasCalled_;
  }
}

}  // namespace towerlab
