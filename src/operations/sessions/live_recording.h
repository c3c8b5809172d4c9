#pragma once

#include <functional>
#include <mutex>
#include <string>

#include "store/sessions/recorder.h"

namespace towerlab {

struct SaveState {
  /// Why the database is not taking events; empty while all is well.
  std::string trouble;
  /// The JSON file that holds the whole session meanwhile; empty if that failed too.
  std::string rescuePath;

  bool operator==(const SaveState&) const = default;
};

/// Records a session in the database, and in a file that `import` reads for as long as the database fails.
class LiveRecording {
 public:
  /// `onChange` is called on the writer's thread when saveState() has changed.
  LiveRecording(const std::string& databasePath, Session& session, std::function<void()> onChange);

  Recorder& recorder() { return recorder_; }
  SaveState saveState() const;

 private:
  /// On the writer's thread.
  void handleTrouble(const Session& soFar, const std::string& cause);

  std::string databasePath_;
  std::function<void()> onChange_;
  mutable std::mutex mutex_;
  SaveState state_;
  Recorder recorder_;
};

}  // namespace towerlab
