#include "operations/score_logs.h"

#include <map>

#include "exchange/json_import.h"
#include "exchange/move_log.h"
#include "exchange/text_file.h"
#include "session/hash.h"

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
  std::multimap<Instant, ScoredSession> ordered;
  for (ScoredSession& scored : std::exchange(sessions, {})) {
    const Instant when = scored.session.orderedAt;
    ordered.emplace(when, std::move(scored));
  }
  std::map<std::string, int> visits;
  for (auto& [when, scored] : ordered) {
    if (!scored.session.tryOut) {
      scored.visit = ++visits[scored.session.participant.code];
    }
    sessions.push_back(std::move(scored));
  }
}

}  // namespace

ScoredLogs scoreLogs(const std::vector<std::string>& paths, const LogOptions& options,
                     const ProgressReport& progress) {
  ScoredLogs logs;
  std::map<std::string, std::size_t> places;
  for (const std::string& path : paths) {
    within(path, [&] {
      LogContents contents = readLog(path, options);
      std::size_t repeated = 0;
      for (std::size_t done = 0; Session & session : contents.sessions) {
        progress(done++, contents.sessions.size());
        const auto [place, isNew] = places.try_emplace(session.uuid, logs.sessions.size());
        if (isNew) {
          logs.sessions.push_back(score(std::move(session), std::nullopt));
        } else if (ScoredSession& known = logs.sessions[place->second];
                   within("session " + session.uuid,
                          [&] { return continuesLog(session.events, known.session.events); })) {
          known = score(std::move(session), std::nullopt);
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
