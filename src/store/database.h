#pragma once

#include <memory>
#include <string>

#include "store/damage.h"
#include "store/sql.h"
#include "store/write_lock.h"

namespace towerlab {

/// Throws if something is at `path` that towerlab must not write to. It changes nothing.
void checkDatabaseFile(const std::string& path);

/// Throws if `outputPath` is the database, or one of the files beside it.
void refuseToOverwrite(const std::string& databasePath, const std::string& outputPath);

/// False where nothing has been stored yet, even if a kill left a blank file there.
bool hasDatabase(const std::string& path);

/// The UUID that tells this database from every other.
std::string stationOf(Connection& connection);

/// Throws if it has none yet.
std::string pseudonymKeyOf(Connection& connection);

/// To read a WAL database, SQLite makes two files beside it. Where it cannot, nobody is writing either.
Connection::Mode readingMode(const std::string& path);

/// One unchanging snapshot of a database, whatever is being written meanwhile, in the present format. It
/// never writes.
class DatabaseReader {
 public:
  /// To salvage is to read whatever can be, even of a file that is cut short.
  enum class Purpose { Read, Salvage };
  explicit DatabaseReader(const DatabaseAccess& access, Purpose purpose = Purpose::Read);

  Connection& connection() { return *connection_; }
  /// The row of the session that is being given right now, if any.
  std::optional<std::int64_t> runningSession() const { return runningSession_; }

 private:
  std::unique_ptr<Connection> connection_;
  std::optional<std::int64_t> runningSession_;
};

/// The one connection that may write to a database. It creates the file, or backs it up and brings it up to
/// date. It refuses a damaged one.
class DatabaseWriter {
 public:
  explicit DatabaseWriter(const DatabaseAccess& access);

  Connection& connection() { return connection_; }
  /// As putEarlierBackupsAside() gave it.
  const std::string& earlierBackups() const { return earlierBackups_; }

 private:
  WriteLock lock_;
  std::string earlierBackups_;
  IntegrityGuard guard_;
  Connection connection_;
};

}  // namespace towerlab
