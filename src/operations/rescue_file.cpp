#include "operations/rescue_file.h"

#include "exchange/json_export.h"
#include "platform/process.h"

namespace towerlab {

std::vector<std::string> rescuePaths(const Session& session) {
  std::vector<std::string> paths = rescueFolders();
  for (std::string& path : paths) {
    path += fmt::format("/towerlab-rescued-{}.json", session.uuid);
  }
  return paths;
}

std::string writeRescueFile(const Session& session) {
  const SessionFeed feed = [&](const SessionVisitor& visit) { visit(score(session, std::nullopt)); };
  for (const std::string& path : rescuePaths(session)) {
    try {
      writeFile(path, [&](const TextSink& sink) { writeJsonSessions(feed, sink); });
      return path;
    } catch (const std::exception&) {
      continue;  // the next folder may be on another disk
    }
  }
  return "";
}

}  // namespace towerlab
