#include "store/write_lock.h"

#include <QFileInfo>
#include <QLockFile>

#include "errors/error.h"
#include "store/database_files.h"

namespace towerlab {
namespace {

QString lockPath(const std::string& databasePath) {
  return QFileInfo(QString::fromStdString(realPathOf(databasePath))).absoluteFilePath() + ".lock";
}

std::unique_ptr<QLockFile> lockFile(const std::string& databasePath) {
  auto file = std::make_unique<QLockFile>(lockPath(databasePath));
  // Past this age Qt asks the operating system whether anyone still holds the file. That also clears one that
  // a power cut left empty, or that was copied from another computer.
  file->setStaleLockTime(1000);
  return file;
}

}  // namespace

WriteLock::WriteLock(const std::string& databasePath) : file_(lockFile(databasePath)) {
  constexpr int patienceMs = 2000;
  if (file_->tryLock(patienceMs)) {
    return;
  }
  if (file_->error() == QLockFile::LockFailedError) {
    throw Error("another towerlab is writing to it; try again when that has finished");
  }
  throw Error("cannot write in its folder; check the permissions and the free space");
}

WriteLock::~WriteLock() = default;

bool WriteLock::isHeld(const std::string& databasePath) {
  if (!QFileInfo::exists(lockPath(databasePath))) {
    return false;
  }
  const auto file = lockFile(databasePath);
  return !file->tryLock(0) && file->error() == QLockFile::LockFailedError;
}

}  // namespace towerlab
