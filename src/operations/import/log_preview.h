#pragma once

#include "exchange/logs/layout_guess.h"
#include "exchange/logs/path_names.h"
#include "tables/scored_session.h"

namespace towerlab {

/// One file that stands for all those to be imported.
struct LogSample {
  LogSource source;
  TableSample table;
  /// It is read as a log with no more said of its columns.
  bool isKnown = false;
  /// Those of the options, and a guess at the others if it is not known.
  MapEntries entries;
  Puzzle puzzle;
};

/// Of the first few files: a known log, or else the table that is most like one. Empty if none is like one.
std::optional<LogSample> sampleOfLogs(const std::vector<std::string>& paths, const LogOptions& options);

/// As an import would read it, but from the file's start alone. It has an attempt. Throws the first fault.
ScoredSession firstSessionIn(const LogSource& source, const LogOptions& options);

}  // namespace towerlab
