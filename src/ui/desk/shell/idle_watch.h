#pragma once

#include <QTimer>

#include "session/session.h"
#include "ui/testing/input/input_clock.h"

namespace towerlab {

/// Notices when the application has had no key, press or movement for a while.
class IdleWatch : public QObject {
  Q_OBJECT
 public:
  static constexpr std::chrono::minutes timeout{5};

  explicit IdleWatch(SteadyClock clock);

  /// For a slot that cannot act on idle() yet.
  void repeatSoon() { mustRepeat_ = true; }

 Q_SIGNALS:
  /// Once for each such while.
  void idle();

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void check();

  SteadyClock clock_;
  std::invoke_result_t<SteadyClock> lastInput_;
  /// The steady clock may stand still while the lid is closed.
  Instant lastCheck_;
  bool hasSignalled_ = false;
  bool mustRepeat_ = false;
  bool hasSlept_ = false;
  QTimer timer_;
};

}  // namespace towerlab
