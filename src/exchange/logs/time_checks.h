#pragma once

#include <atomic>

#include "exchange/logs/log_options.h"
#include "exchange/logs/logged_session.h"

namespace towerlab {

/// Notices the times of one file that cannot be milliseconds since each trial's onset. Several threads may
/// use it at once.
class TimeChecks {
 public:
  void see(const LoggedSession& session);
  /// Empty if there is none, or the user has overruled it.
  std::optional<Notice> findAmbiguity(const ColumnMap& map) const;
  bool areVerySlow() const { return 2 * longIntervals_ > intervals_; }

 private:
  std::atomic<std::size_t> intervals_ = 0;
  std::atomic<std::size_t> shortIntervals_ = 0;
  std::atomic<std::size_t> longIntervals_ = 0;
  /// Of three moves or more.
  std::atomic<std::size_t> longTrials_ = 0;
  std::atomic<std::size_t> backwardTrials_ = 0;
  std::atomic<std::size_t> sessions_ = 0;
  std::atomic<std::size_t> sessionsOnOneClock_ = 0;
};

}  // namespace towerlab
