#include "operations/interrupted_session.h"

#include <QFileInfo>

#include <algorithm>

#include "operations/import_sessions.h"
#include "operations/rescue_file.h"
#include "operations/score_logs.h"
#include "platform/unicode.h"
#include "platform/wall_clock.h"
#include "store/database.h"
#include "store/session_reading.h"

namespace towerlab {
namespace {

std::vector<Session> loadUnfinished(const std::string& databasePath) {
  DatabaseReader database(databasePath);
  std::vector<Session> sessions;
  for (const std::int64_t row : unfinishedSessions(database.connection())) {
    if (row != database.runningSession()) {
      sessions.push_back(loadSession(database.connection(), row));
    }
  }
  return sessions;
}

bool completeFromRescueFiles(const std::string& databasePath, const Session& session) {
  bool found = false;
  for (const std::string& path : rescuePaths(session)) {
    if (QFile file(QString::fromStdString(path)); file.exists()) {
      importSessions(databasePath, scoreLogs({path}, {}).sessions, false);
      file.remove();
      found = true;
    }
  }
  return found;
}

}  // namespace

std::vector<Session> recoverInterruptedSessions(const std::string& databasePath) {
  if (!hasDatabase(databasePath)) {
    return {};
  }
  const auto load = [&] { return within(databasePath, [&] { return loadUnfinished(databasePath); }); };
  std::vector<Session> sessions = load();
  bool hasChanged = false;
  for (const Session& session : sessions) {
    hasChanged = completeFromRescueFiles(databasePath, session) || hasChanged;
  }
  if (hasChanged) {
    sessions = load();
  }
  DatabaseReader database(databasePath);
  std::erase_if(sessions, [&](const Session& session) {
    return session.tryOut || hasLaterSession(database.connection(), session.uuid);
  });
  return sessions;
}

const Session* sessionToOffer(const std::vector<Session>& interrupted, const std::string& code) {
  const auto found = std::ranges::find_if(interrupted, [&](const Session& session) {
    return code.empty() ? wallClockNow() - session.orderedAt < std::chrono::hours(24)
                        : session.participant.code == composed(code);
  });
  return found == interrupted.end() ? nullptr : &*found;
}

}  // namespace towerlab
