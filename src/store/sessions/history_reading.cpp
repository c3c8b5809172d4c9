#include "store/sessions/history_reading.h"

#include <ranges>

#include "stats/norms/membership.h"
#include "store/norm_sets.h"
#include "store/participants/participants.h"
#include "store/sessions/session_reading.h"

namespace towerlab {

std::vector<Assessment> History::assessments() const {
  std::vector<Assessment> sessions(entries.size());
  std::ranges::transform(entries, sessions.begin(), &HistoryEntry::assessment);
  return sessions;
}

History readHistory(DatabaseReader& database, const std::string& participantCode) {
  Connection& connection = database.connection();
  History history;
  for (const SessionEntry& entry : listSessions(connection, {participantCode, true})) {
    history.entries.push_back({loadSessionWithoutEvents(connection, entry.row), entry.visit,
                               loadCheckedSummary(connection, entry.row)});
    if (entry.row == database.runningSession()) {
      history.entries.back().summary.status = Status::Running;
    }
  }
  history.participant = findParticipantRecord(connection, participantCode).value();
  history.normSets = loadNormSets(connection);
  if (haveMembers(history.normSets)) {
    history.normSets = withoutPerson(history.normSets, history.assessments());
  }
  return history;
}

AssessmentsByCode loadAssessments(Connection& connection, const std::optional<std::string>& participantCode) {
  AssessmentsByCode assessments;
  for (const SessionEntry& entry : listSessions(connection, {participantCode, true})) {
    try {
      const SessionSummary summary = loadSummary(connection, entry.row);
      const Session session = loadSessionWithoutEvents(connection, entry.row);
      assessments[session.participant.code].push_back(assessmentOf(session, entry.visit, summary));
    } catch (const DamagedSession&) {
      continue;  // a norm set that needs it refuses its participant
    }
  }
  return assessments;
}

std::vector<const HistoryEntry*> earlierLike(const History& history, const HistoryEntry& entry) {
  std::vector<const HistoryEntry*> earlier;
  for (const HistoryEntry& other : std::views::reverse(history.entries)) {
    if (other.visit && other.visit < entry.visit &&
        other.session.protocol->family == entry.session.protocol->family &&
        other.assessment().exclusionReason().empty()) {
      earlier.push_back(&other);
    }
  }
  return earlier;
}

}  // namespace towerlab
