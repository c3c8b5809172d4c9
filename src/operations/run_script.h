#pragma once

#include <string>
#include <vector>

#include "tables/scored_session.h"

namespace towerlab {

struct ScriptRun {
  ScoredSession scored;
  std::vector<std::string> warnings;
};

/// Plays the script as `session`, and stores it. Nothing is stored unless the script is sound.
ScriptRun runScript(const std::string& databasePath, Session session, const std::string& scriptPath);

}  // namespace towerlab
