#include "ui/desk/shell/idle_watch.h"

#include <QCoreApplication>
#include <QEvent>

#include "platform/wall_clock.h"

namespace towerlab {

IdleWatch::IdleWatch(SteadyClock clock)
    : clock_(std::move(clock)), lastInput_(clock_()), lastCheck_(wallClockNow()) {
  QCoreApplication::instance()->installEventFilter(this);
  connect(&timer_, &QTimer::timeout, this, &IdleWatch::check);
  timer_.start(std::chrono::milliseconds(500));
}

bool IdleWatch::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->isInputEvent() && event->spontaneous()) {
    lastInput_ = clock_();
    hasSignalled_ = false;
  }
  return false;
}

void IdleWatch::check() {
  const Instant before = std::exchange(lastCheck_, wallClockNow());
  hasSlept_ = hasSlept_ || lastCheck_ - before >= timeout;
  if (hasSlept_ || (!hasSignalled_ && clock_() - lastInput_ >= timeout)) {
    mustRepeat_ = false;
    Q_EMIT idle();
    hasSignalled_ = !mustRepeat_;
    hasSlept_ = hasSlept_ && mustRepeat_;
  }
}

}  // namespace towerlab
