#pragma once

#include <memory>
#include <string>

#include "store/sql.h"
#include "store/write_lock.h"

namespace towerlab {

/// Throws if something is at `path` that towerlab must not write to. It changes nothing.
void checkDatabaseFile(const std::string& path);

/// Throws if `outputPath` is the database, or one of the files beside it.
void refuseToOverwrite(const std::string& databasePath, const std::string& outputPath);

/// False where nothing has been stored yet, even if a kill left a blank file there.
bool hasDatabase(const std::string& path);

/// One unchanging snapshot of a database, whatever is being written meanwhile. It never writes.
class DatabaseReader {
 public:
  explicit DatabaseReader(const std::string& path);

  Connection& connection() { return *connection_; }
  /// The row of the session that is being given right now, if any.
  std::optional<std::int64_t> runningSession() const { return runningSession_; }

 private:
  std::unique_ptr<Connection> connection_;
  std::optional<std::int64_t> runningSession_;
};

/// The one connection that may write to a database. It creates the file, or brings it up to date.
class DatabaseWriter {
 public:
  explicit DatabaseWriter(const std::string& path);

  Connection& connection() { return connection_; }

 private:
  WriteLock lock_;
  Connection connection_;
};

}  // namespace towerlab
