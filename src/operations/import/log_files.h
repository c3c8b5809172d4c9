#pragma once

#include "exchange/logs/log_formats.h"
#include "operations/import/log_report.h"
#include "platform/progress_report.h"

namespace towerlab {

/// A file, or one sheet of a workbook.
struct LogFile {
  std::string path;
  /// For messages, and for the order of visits.
  std::string name;
  /// Its index among all that were tried.
  std::size_t order = 0;
  std::int64_t bytes = 0;
  SplitLog log;
  /// Which of the paths that were given led to it.
  std::size_t argument = 0;
};

/// Those that are named, and those in the folders that are.
std::vector<std::string> filesAmong(const std::vector<std::string>& paths);

/// Reads files, folders and `-` into the spool, and splits each. A file that cannot be is a fault, unless it
/// was only found in a folder and is no log at all. So is a folder with no log.
std::vector<LogFile> openLogFiles(const std::vector<std::string>& paths, const LogOptions& options,
                                  Spool& spool, LogReport& report, const ProgressReport& progress);

}  // namespace towerlab
