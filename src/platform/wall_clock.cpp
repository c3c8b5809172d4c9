#include "platform/wall_clock.h"

#include <QDateTime>

#include <ctime>

namespace towerlab {

Instant wallClockNow() { return std::chrono::floor<Millis>(std::chrono::system_clock::now()); }

std::string localIsoDate(Instant instant) {
  const QDateTime local = QDateTime::fromMSecsSinceEpoch(instant.time_since_epoch().count());
  const int minutes = local.offsetFromUtc() / 60;
  return fmt::format("{}{}{:02}:{:02}", local.toString(Qt::ISODate).toStdString(), minutes < 0 ? '-' : '+',
                     std::abs(minutes) / 60, std::abs(minutes) % 60);
}

Millis timeAsleep() {
#ifdef CLOCK_BOOTTIME
  const auto read = [](clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
  };
  // Read first, so that a stall between the two readings cannot pass for sleep.
  const auto withSleep = read(CLOCK_BOOTTIME);
  return std::chrono::round<Millis>(withSleep - read(CLOCK_MONOTONIC));
#else
  return {};
#endif
}

}  // namespace towerlab
