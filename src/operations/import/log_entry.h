#pragma once

#include "operations/import/log_files.h"

namespace towerlab {

/// One session that was read from a set of logs.
struct LogEntry {
  /// Of a log, as if it were completed.
  std::string uuid;
  std::string code;
  /// Empty unless it comes from a database's export.
  std::string participantUuid;
  std::string label;
  std::string date;
  Instant orderedAt;
  bool isTryOut = false;
  std::optional<int> visit;

  const LogFile* file = nullptr;
  std::size_t part = 0;
  /// Among the part's sessions.
  std::size_t index = 0;
  /// Another copy of it is used instead.
  bool isRepeat = false;
  /// The database that it is to go into has its log already.
  bool isStored = false;
  /// It ends as the discontinue rule would have it.
  bool endsByRule = false;
  /// As its summary gives it.
  std::optional<int> plannedTrials;
  /// Its test's index in PlannedLengths; empty unless it is from another program's log.
  std::optional<std::size_t> test;
  Spool::Range rendered;
};

}  // namespace towerlab
