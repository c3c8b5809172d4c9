#pragma once

#include <memory>
#include <string>

class QLockFile;

namespace towerlab {

/// The right to write to one database. Older SQLite can corrupt a file that two connections write to.
/// A lock whose process has died is taken over.
class WriteLock {
 public:
  /// Throws if another program holds it.
  explicit WriteLock(const std::string& databasePath);
  WriteLock(const WriteLock&) = delete;
  WriteLock& operator=(const WriteLock&) = delete;
  ~WriteLock();

  static bool isHeld(const std::string& databasePath);

 private:
  std::unique_ptr<QLockFile> file_;
};

}  // namespace towerlab
