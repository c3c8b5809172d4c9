#pragma once

#include <QTimer>

#include "session/session.h"
#include "ui/testing/input/input_clock.h"

namespace towerlab {

/// Calls back once whenever the application has had no key, press or movement for a while.
class IdleWatch : public QObject {
 public:
  static constexpr std::chrono::minutes patience{5};

  /// If `onIdle` returns false, it is called again soon.
  IdleWatch(SteadyClock clock, std::function<bool()> onIdle);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void check();

  SteadyClock clock_;
  std::function<bool()> onIdle_;
  std::invoke_result_t<SteadyClock> lastInput_;
  /// The steady clock may stand still while the lid is closed.
  Instant lastCheck_;
  bool hasCalled_ = false;
  bool hasSlept_ = false;
  QTimer timer_;
};

}  // namespace towerlab
