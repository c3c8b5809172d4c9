#pragma once

#include "stats/norms/norm_set.h"
#include "store/database.h"
#include "store/sessions/score_cache.h"

namespace towerlab {

struct HistoryEntry {
  /// Without its events.
  Session session;
  std::optional<int> visit;
  SessionSummary summary;

  Assessment assessment() const { return assessmentOf(session, visit, summary); }
};

struct History {
  ParticipantRecord participant;
  /// Try-outs too, oldest first.
  std::vector<HistoryEntry> entries;
  /// All of the database's, newest first, and each as it would be without this person.
  std::vector<NormSet> normSets;

  /// Of every entry.
  std::vector<Assessment> assessments() const;
};

/// Throws if the code is unknown.
History readHistory(DatabaseReader& database, const std::string& participantCode);

/// Of every session of that participant or, with none, of everybody.
AssessmentsByCode loadAssessments(Connection& connection, const std::optional<std::string>& participantCode);

/// The valid sessions of the same family before it, latest first.
std::vector<const HistoryEntry*> earlierLike(const History& history, const HistoryEntry& entry);

}  // namespace towerlab
