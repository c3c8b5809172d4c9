#include "operations/database_change.h"

#include "operations/sessions/rescue_file.h"
#include "store/safekeeping/backups.h"
#include "store/safekeeping/purge.h"

namespace towerlab {

std::vector<std::string> changeDatabase(const DatabaseAccess& access,
                                        const std::function<void(Connection&)>& work) {
  return within(access.path, [&] {
    std::vector<std::string> warnings;
    const bool isDue = isBackupDue(access.path);
    DatabaseWriter database(access);
    if (!database.earlierBackups().empty()) {
      warnings.push_back(fmt::format(
          "this begins a new database, with no passphrase; the backups of the one before are now in {}",
          database.earlierBackups()));
    }
    try {
      if (isDue) {
        makeAutomaticBackup(access.path, BackupKind::Daily);
      }
    } catch (const Error& error) {
      warnings.push_back(fmt::format("today's automatic backup failed: {}", error.what()));
    }
    Transaction transaction(database.connection());
    work(database.connection());
    transaction.commit();
    if (isPurgeDue(database.connection())) {
      const std::vector<std::string> failures = purgeRescueFiles(database.connection());
      std::ranges::copy(failures, std::back_inserter(warnings));
      std::ranges::move(finishPurge(database.connection(), failures.empty()), std::back_inserter(warnings));
    }
    return warnings;
  });
}

std::vector<std::string> finishDuePurge(const DatabaseAccess& access) {
  bool isDue = false;
  try {
    isDue = hasDatabase(access.path) && readDatabase(access, isPurgeDue);
    return isDue ? changeDatabase(access, [](Connection& /*connection*/) {}) : std::vector<std::string>();
  } catch (const Error& error) {
    // Whatever is wrong with a database that cannot be read is for the command itself to say.
    return std::vector(
        isDue ? 1 : 0,
        fmt::format("text that was encrypted or erased may still be in the database and its backups; its "
                    "purge is due, and could not be done now ({})",
                    error.what()));
  }
}

void requireDatabase(const DatabaseAccess& access) {
  if (!hasDatabase(access.path)) {
    throw Error("{}: no such database", access.path);
  }
}

}  // namespace towerlab
