#pragma once

#include <string>

#include "exchange/logs/log_options.h"

namespace towerlab {

/// Where a log came from.
struct LogSource {
  std::string path;
  /// The text of the file that companionOf() names, if there is one.
  std::string companion;
  /// Empty unless it is a workbook's.
  std::string sheet;
  bool hasOtherSheets = false;

  /// For messages: the path, and the sheet if there are several.
  std::string name() const;
};

/// What a log's path says of it. Each is empty unless the map takes it from there.
struct PathNames {
  std::string participant;
  std::string session;
};

/// Throws if the path does not fit the map's pattern, or is standard input.
PathNames namesIn(const LogSource& source, const ColumnMap& map);

/// Without its folder, its ending and any `.gz`. Throws for standard input.
std::string stemOf(const std::string& path);

/// Throws unless it has `{participant}` or `{session}`, each at most once, and no other braces.
void checkNamePattern(const std::string& pattern);

}  // namespace towerlab
