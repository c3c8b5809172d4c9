#pragma once

#include <string>
#include <vector>

#include "cli/command.h"
#include "operations/score_logs.h"

namespace towerlab {

void addDatabaseOption(Command command, std::string& path);

/// What `score` and `import` both take.
struct LogArguments {
  std::vector<std::string> paths;
  std::string puzzle = "hanoi";
  LogOptions options;

  void addTo(Command command);
  /// Prints the warnings.
  std::vector<ScoredSession> score();
};

}  // namespace towerlab
