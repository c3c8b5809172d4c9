#include "operations/sessions/live_recording.h"

#include <QFile>

#include "operations/sessions/rescue_file.h"

namespace towerlab {

LiveRecording::LiveRecording(const std::string& databasePath, Session& session,
                             std::function<void()> onChange)
    : databasePath_(databasePath),
      onChange_(std::move(onChange)),
      recorder_(databasePath, session,
                [this](const Session& soFar, const std::string& cause) { handleTrouble(soFar, cause); }) {}

SaveState LiveRecording::saveState() const {
  const std::scoped_lock lock(mutex_);
  return state_;
}

void LiveRecording::handleTrouble(const Session& soFar, const std::string& cause) {
  const SaveState before = saveState();
  const SaveState after{cause, cause.empty() ? "" : writeRescueFile(soFar, databasePath_)};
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
