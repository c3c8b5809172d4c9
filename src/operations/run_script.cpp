#include "operations/run_script.h"

#include "exchange/press_script_csv.h"
#include "exchange/text_file.h"
#include "store/database.h"
#include "store/score_cache.h"
#include "store/session_writing.h"

namespace towerlab {

ScriptRun runScript(const std::string& databasePath, Session session, const std::string& scriptPath) {
  ScriptResult played = within(scriptPath, [&] {
    return playScript(session.protocol, readPressScript(readTextFile(scriptPath, maxLogMegabytes)),
                      session.seed);
  });
  for (std::string& warning : played.warnings) {
    warning = fmt::format("{}: {}", scriptPath, warning);
  }
  session.events = std::move(played.events);
  ScoredSession scored = score(std::move(session), std::nullopt);

  within(databasePath, [&] {
    DatabaseWriter database(databasePath);
    Connection& connection = database.connection();
    Transaction transaction(connection);
    cacheScores(connection, insertSession(connection, scored.session), scored.analysis);
    writeAuditEntry(connection, "session", scored.session.uuid, 1);
    rebuildStaleScores(connection);
    transaction.commit();
  });
  return {std::move(scored), std::move(played.warnings)};
}

}  // namespace towerlab
