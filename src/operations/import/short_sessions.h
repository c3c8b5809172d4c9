#pragma once

#include "exchange/logs/planned_lengths.h"
#include "operations/import/log_entry.h"
#include "operations/import/log_report.h"

namespace towerlab {

/// Gives each protocol of the logs that a database has, with the participant's code for each session's UUID.
using EarlierImports = std::function<void(
    const std::function<void(const Protocol&, const std::map<std::string, std::string>&)>&)>;

/// Finds the sessions of a set of logs that have fewer trials than their test.
class ShortSessions {
 public:
  using Endings = std::vector<std::pair<const LogEntry*, const ShortEnding*>>;

  explicit ShortSessions(const LogOptions& options) : options_(options), lengths_(options.lengths) {}

  PlannedLengths& lengths() { return lengths_; }
  /// Once every entry's test is among those. The endings live as long as this does. It also marks the
  /// entries that `earlier` has.
  Endings find(std::deque<LogEntry>& entries, const EarlierImports& earlier, LogReport& report);

 private:
  void countEarlierImports(std::deque<LogEntry>& entries, const EarlierImports& earlier, LogReport& report);

  const LogOptions& options_;
  PlannedLengths lengths_;
  std::map<std::tuple<std::size_t, Status, std::optional<int>>, std::optional<ShortEnding>> endings_;
};

}  // namespace towerlab
