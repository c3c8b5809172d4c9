#pragma once

#include <string>
#include <vector>

#include "store/score_cache.h"

namespace towerlab {

struct HistoryEntry {
  /// Without its events.
  Session session;
  std::optional<int> visit;
  SessionSummary summary;
};

/// All of a participant's sessions, try-outs too, oldest first. Throws if the code is unknown.
std::vector<HistoryEntry> loadHistory(const std::string& databasePath, const std::string& participantCode);

}  // namespace towerlab
