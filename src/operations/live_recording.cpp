#include "operations/live_recording.h"

#include <QFile>

#include "exchange/json_export.h"
#include "platform/process.h"

namespace towerlab {
namespace {

std::string rescue(const Session& session) {
  const SessionFeed feed = [&](const SessionVisitor& visit) { visit(score(session, std::nullopt)); };
  for (const std::string& folder : rescueFolders()) {
    std::string path = fmt::format("{}/towerlab-rescued-{}.json", folder, session.uuid);
    try {
      writeFile(path, [&](const TextSink& sink) { writeJsonSessions(feed, sink); });
      return path;
    } catch (const std::exception&) {
      continue;  // the next folder may be on another disk
    }
  }
  return "";
}

}  // namespace

LiveRecording::LiveRecording(const std::string& databasePath, Session& session,
                             std::function<void()> onChange)
    : onChange_(std::move(onChange)),
      recorder_(databasePath, session,
                [this](const Session& soFar, const std::string& cause) { handleTrouble(soFar, cause); }) {}

SaveState LiveRecording::saveState() const {
  const std::scoped_lock lock(mutex_);
  return state_;
}

void LiveRecording::handleTrouble(const Session& soFar, const std::string& cause) {
  const SaveState before = saveState();
  const SaveState after{cause, cause.empty() ? "" : rescue(soFar)};
  const bool isKeptElsewhere = cause.empty() || !after.rescuePath.empty();
  if (isKeptElsewhere && !before.rescuePath.empty() && before.rescuePath != after.rescuePath) {
    QFile::remove(QString::fromStdString(before.rescuePath));
  }
  if (after != before) {
    {
      const std::scoped_lock lock(mutex_);
      state_ = after;
    }
    onChange_();
  }
}

}  // namespace towerlab
