#include "store/safekeeping/purge.h"

#include "store/corrections/ownership.h"
#include "store/damage.h"
#include "store/migrations.h"
#include "store/safekeeping/backups.h"
#include "store/safekeeping/erasures.h"
#include "store/safekeeping/retired_keys.h"
#include "store/safekeeping/sealed_text.h"

namespace towerlab {
namespace {

/// secure_delete leaves copies where pages were split or moved.
void rewriteFile(Connection& connection) {
  connection.run("VACUUM");
  if (connection.integer("PRAGMA wal_checkpoint(TRUNCATE)") != 0) {
    throw Error("another program is reading it");
  }
}

void requireSealedAnew(Connection& database, Connection& file) {
  const std::optional<SealingKey> key = ownSealingKey(database);
  for (const std::string& retired :
       key ? keysRetiredBy(database, key->publicKey) : std::vector<std::string>()) {
    if (hasTextSealedTo(file, retired)) {
      throw Error(
          "some is encrypted with an earlier passphrase, and encrypting it again needs the present one");
    }
  }
}

void purgeBackup(Connection& database, const std::string& path) {
  Connection backup(database.access().to(path), Connection::Mode::Write);
  backup.run("PRAGMA secure_delete = ON");
  // It stays in the format that it was made in, for the release that made it.
  migrateTemporaryCopy(backup);
  Transaction transaction(backup);
  for (Statement& rows = database.query("SELECT subject FROM erasures"); rows.next();) {
    markErased(backup, rows.text(0));
  }
  if (countErasures(database) > 0) {
    copyOwnership(database, backup);
  }
  applyErasures(backup);
  if (const std::optional<SealingKey> key = ownSealingKey(database)) {
    copyRetiredKeys(database, backup);
    sealEverythingTo(backup, *key);
  }
  transaction.commit();
  rewriteFile(backup);
  requireSealedAnew(database, backup);
  // It may have been made while the purge was due.
  if (isPurgeDue(backup)) {
    backup.run("UPDATE station SET needs_purge = 0");
  }
}

}  // namespace

void askForPurge(Connection& connection) { connection.run("UPDATE station SET needs_purge = 1"); }

bool isPurgeDue(Connection& connection) { return connection.integer("SELECT needs_purge FROM station") != 0; }

std::vector<std::string> finishPurge(Connection& connection, bool isRestDone) {
  std::vector<std::string> warnings;
  bool isDone = isRestDone;
  const auto attempt = [&](const std::string& path, const auto& work) {
    try {
      work();
    } catch (const Error& error) {
      isDone = false;
      warnings.push_back(fmt::format("{} may still hold the old text ({}); the next command tries again",
                                     path, error.what()));
    }
  };
  const std::string& path = connection.access().path;

  attempt("an unfinished backup", [&] { removeUnfinishedBackups(path); });
  for (const AutomaticBackup& backup : automaticBackupsOf(path)) {
    attempt(backup.path, [&] {
      if (backup.kind == BackupKind::Damaged || !damageOf(backup.path).empty()) {
        warnings.push_back(
            fmt::format("{} is damaged, so it was not changed and still holds the old text; delete it once "
                        "nothing more is to be salvaged",
                        backup.path));
      } else {
        purgeBackup(connection, backup.path);
      }
    });
  }
  attempt(path, [&] {
    if (const std::optional<SealingKey> key = ownSealingKey(connection)) {
      Transaction transaction(connection);
      sealEverythingTo(connection, *key);
      transaction.commit();
    }
    rewriteFile(connection);
    requireSealedAnew(connection, connection);
  });
  attempt(path, [&] { connection.run("UPDATE station SET needs_purge = ?", std::int64_t{isDone ? 0 : 1}); });
  return warnings;
}

}  // namespace towerlab
