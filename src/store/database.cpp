#include "store/database.h"

#include <QDir>
#include <QFileInfo>

#include "platform/process.h"
#include "store/migrations.h"

namespace towerlab {
namespace {

QFileInfo infoOn(const std::string& path) { return QFileInfo(QString::fromStdString(path)); }

/// Makes sure of the file and its folder before a lock file is put there.
std::string writablePath(const std::string& path) {
  checkDatabaseFile(path);
  const QFileInfo file = infoOn(path);
  if (path == defaultDatabasePath()) {
    file.dir().mkpath(".");
  }
  if (!file.dir().exists()) {
    throw Error("its folder does not exist");
  }
  if (file.exists() && !file.isWritable()) {
    throw Error("the file is read-only");
  }
  return path;
}

/// To read a WAL database, SQLite makes two files beside it. Where it cannot, nobody is writing either.
Connection::Mode readingMode(const std::string& path) {
  const bool isArchived =
      !QFileInfo(infoOn(path).absolutePath()).isWritable() && !infoOn(path + "-wal").exists();
  return isArchived ? Connection::Mode::Peek : Connection::Mode::Read;
}

}  // namespace

void checkDatabaseFile(const std::string& path) {
  const QFileInfo file = infoOn(path);
  if (!file.exists()) {
    return;
  }
  if (!file.isFile()) {
    throw Error("not a towerlab database, nor a file at all");
  }
  if (!file.isReadable()) {
    throw Error("no permission to read it");
  }
  Connection connection(path, Connection::Mode::Peek);
  try {
    // SQLite takes a file of one byte for a blank database.
    if (formatOf(connection) == 0 && file.size() == 1) {
      throw Error("not a towerlab database");
    }
    // NOLINTNEXTLINE(bugprone-empty-catch): a peek can see a write half done; a real connection will decide
  } catch (const SqlError&) {
  }
}

void refuseToOverwrite(const std::string& databasePath, const std::string& outputPath) {
  const QString database = infoOn(databasePath).canonicalFilePath();
  for (const char* suffix : {"", "-wal", "-shm"}) {
    if (!database.isEmpty() && infoOn(outputPath).canonicalFilePath() == database + suffix) {
      throw Error("{}: that is the database itself; choose another file", outputPath);
    }
  }
}

bool hasDatabase(const std::string& path) {
  // The rollback journal is used only until the tables have been made.
  return infoOn(path).size() > 0 && !infoOn(path + "-journal").exists();
}

DatabaseReader::DatabaseReader(const std::string& path) {
  if (!infoOn(path).exists()) {
    throw Error("no such database");
  }
  checkDatabaseFile(path);
  connection_ = std::make_unique<Connection>(path, readingMode(path));
  connection_->run("BEGIN");
  if (formatOf(*connection_) == 0) {
    throw Error("not a towerlab database: it is empty");
  }
  if (const auto live = connection_->integer("SELECT live_session_id FROM station");
      live && WriteLock::isHeld(path)) {
    runningSession_ = live;
  }
}

DatabaseWriter::DatabaseWriter(const std::string& path)
    : lock_(writablePath(path)), connection_(path, Connection::Mode::Write) {
  formatOf(connection_);
  for (const char* setting : {"foreign_keys = ON", "recursive_triggers = ON", "secure_delete = ON",
                              "synchronous = FULL", "fullfsync = ON"}) {
    connection_.run(fmt::format("PRAGMA {}", setting));
  }
  // Before the change to WAL, so that a new file's own header says whose it is.
  migrate(connection_);
  connection_.run("PRAGMA journal_mode = WAL");

  connection_.run("UPDATE station SET live_session_id = NULL WHERE live_session_id IS NOT NULL");
}

}  // namespace towerlab
