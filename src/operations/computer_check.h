#pragma once

#include <QSize>

#include "session/session.h"

namespace towerlab {

/// What a check of this computer measured. All times are in ms.
struct ComputerCheck {
  struct Press {
    Device device = Device::Mouse;
    /// From its stamp to its handling. Empty if it had no stamp.
    std::optional<double> lag;
  };
  /// They were made while the window was held up for `stall` in every `stallPeriod`.
  std::vector<Press> presses;
  static constexpr int pressesNeeded = 20;
  static constexpr Millis stall{40};
  static constexpr Millis stallPeriod{100};

  QSize screen;
  double scale = 1;
  double refreshRate = 0;
  std::vector<double> paints;

  double clockStep = 0;
  /// Of the steady clock's time against the calendar's, as a share.
  double clockDrift = 0;
  std::vector<double> wakeDelays;

  std::vector<double> commits;
  std::int64_t freeBytes = 0;
  /// Why the database should not, or cannot, be there.
  std::string diskFault;
};

/// It takes `duration`.
void measureClock(ComputerCheck& check, Millis duration);
/// With a scratch file beside the database, which it leaves alone.
void measureDisk(ComputerCheck& check, const std::string& databasePath);

}  // namespace towerlab
