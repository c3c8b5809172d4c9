#pragma once

#include "store/database.h"
#include "store/score_cache.h"

namespace towerlab {

struct HistoryEntry {
  /// Without its events.
  Session session;
  std::optional<int> visit;
  SessionSummary summary;
};

struct History {
  ParticipantRecord participant;
  /// Try-outs too, oldest first.
  std::vector<HistoryEntry> entries;
};

/// Throws if the code is unknown.
History readHistory(DatabaseReader& database, const std::string& participantCode);

}  // namespace towerlab
