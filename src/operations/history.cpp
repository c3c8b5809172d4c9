#include "operations/history.h"

#include "store/database.h"
#include "store/session_reading.h"

namespace towerlab {

std::vector<HistoryEntry> loadHistory(const std::string& databasePath, const std::string& participantCode) {
  return within(databasePath, [&] {
    DatabaseReader database(databasePath);
    Connection& connection = database.connection();
    std::vector<HistoryEntry> history;
    for (const SessionEntry& entry : listSessions(connection, {participantCode, true})) {
      history.push_back(
          {loadSessionWithoutEvents(connection, entry.row), entry.visit, loadSummary(connection, entry.row)});
      if (entry.row == database.runningSession()) {
        history.back().summary.status = Status::Running;
      }
    }
    return history;
  });
}

}  // namespace towerlab
