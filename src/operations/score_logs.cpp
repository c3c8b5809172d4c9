#include "operations/score_logs.h"

#include <algorithm>
#include <map>
#include <set>

#include "exchange/json_import.h"
#include "exchange/move_log.h"
#include "exchange/text_file.h"

namespace towerlab {
namespace {

LogContents readLog(const std::string& path, const LogOptions& options) {
  const std::string text = readTextFile(path, maxLogMegabytes);
  if (!looksLikeJson(text)) {
    return readMoveLog(text, options);
  }
  LogContents contents = readJsonSessions(text);
  if (options.putBackCounts || options.penaltyMoves != 0) {
    contents.warnings.emplace_back("its sessions keep their own protocols; the scoring options do not apply");
  }
  return contents;
}

void numberVisits(std::vector<ScoredSession>& sessions) {
  std::ranges::stable_sort(sessions, {},
                           [](const ScoredSession& scored) { return scored.session.orderedAt; });
  std::map<std::string, int> visits;
  for (ScoredSession& scored : sessions) {
    if (!scored.session.tryOut) {
      scored.visit = ++visits[scored.session.participant.code];
    }
  }
}

}  // namespace

ScoredLogs scoreLogs(const std::vector<std::string>& paths, const LogOptions& options) {
  ScoredLogs logs;
  std::set<std::string> seen;
  for (const std::string& path : paths) {
    within(path, [&] {
      LogContents contents = readLog(path, options);
      std::size_t repeated = 0;
      for (Session& session : contents.sessions) {
        if (seen.insert(session.uuid).second) {
          logs.sessions.push_back(score(std::move(session), std::nullopt));
        } else {
          ++repeated;
        }
      }
      if (repeated > 0) {
        contents.warnings.push_back(fmt::format("left out {} already read", plural(repeated, "session")));
      }
      for (const std::string& warning : contents.warnings) {
        logs.warnings.push_back(fmt::format("{}: {}", path, warning));
      }
    });
  }
  numberVisits(logs.sessions);
  return logs;
}

}  // namespace towerlab
