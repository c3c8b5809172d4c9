#include "operations/safekeeping/passphrase.h"

#include <QString>

#include "operations/database_change.h"
#include "operations/sessions/rescue_file.h"
#include "platform/unicode.h"
#include "store/participants/ages.h"
#include "store/safekeeping/audit.h"
#include "store/safekeeping/purge.h"
#include "store/safekeeping/retired_keys.h"
#include "store/safekeeping/sealed_text.h"

namespace towerlab {
namespace {

std::optional<KeyPair> openedBy(const SealingKey& key, const std::string& secret) {
  const std::optional<std::string> recoveryKey = asRecoveryKey(secret);
  std::optional<KeyPair> pair = recoveryKey ? unwrapSecretKey(key.byRecoveryKey, *recoveryKey) : std::nullopt;
  pair = pair ? pair : unwrapSecretKey(key.byPassphrase, composed(secret));
  if (pair && pair->publicKey != key.publicKey) {
    throw Error("the encryption key is damaged");
  }
  return pair;
}

SealingKey requireOwnKey(Connection& connection) {
  if (const std::optional<SealingKey> key = ownSealingKey(connection)) {
    return *key;
  }
  throw Error("it has no passphrase yet");
}

/// `choose` gets the station's key and its pair, and gives the key to seal to.
std::vector<std::string> reseal(
    const DatabaseAccess& access, std::string_view action,
    const std::function<WrappedKey(Connection&, const SealingKey&, const KeyPair&)>& choose) {
  requireDatabase(access);
  return changeDatabase(access, [&](Connection& connection) {
    const SealingKey key = requireOwnKey(connection);
    const auto pair = std::ranges::find(access.keys, key.publicKey, &KeyPair::publicKey);
    if (pair == access.keys.end()) {
      throw Error("it is locked");
    }
    sealEverythingTo(connection, choose(connection, key, *pair));
    refreshAllAges(connection);
    askForPurge(connection);
    writeAuditEntry(connection, action, "", 1);
  });
}

void addKeys(DatabaseAccess& access, const KeyPair& pair) {
  std::ranges::move(
      readDatabase(access, [&](Connection& connection) { return withRetiredKeys(connection, pair); }),
      std::back_inserter(access.keys));
}

}  // namespace

bool hasPassphrase(const DatabaseAccess& access) {
  return hasDatabase(access.path) && readDatabase(access, ownSealingKey).has_value();
}

DatabaseAccess unlock(DatabaseAccess access, const std::string& secret) {
  const std::optional<KeyPair> pair = openedBy(readDatabase(access, requireOwnKey), secret);
  const std::string_view way = asRecoveryKey(secret) ? "unlock_by_recovery_key" : "unlock";
  leaveAuditEntry(access, pair ? way : "unlock_failed", "", 1);
  if (!pair) {
    throw Error("that is neither the passphrase nor the recovery key");
  }
  addKeys(access, *pair);
  return access;
}

DatabaseAccess withKeysOf(DatabaseAccess access, const std::string& otherPath, const std::string& secret) {
  if (!secret.empty() && hasPassphrase(otherPath)) {
    access.keys = within(otherPath, [&] { return unlock(access.to(otherPath), secret).keys; });
  }
  return access;
}

NewKey makeKey(const std::string& passphrase) {
  if (QString::fromStdString(passphrase).trimmed().size() < shortestPassphrase) {
    throw Error("a passphrase needs at least {} characters; a few unrelated words make a good one",
                shortestPassphrase);
  }
  NewKey key{.pair = newKeyPair(), .recoveryKey = newRecoveryKey()};
  key.wrapped = {key.pair.publicKey, wrapSecretKey(key.pair, composed(passphrase)),
                 wrapSecretKey(key.pair, key.recoveryKey)};
  return key;
}

NewKey makeKeyAgain(const std::string& passphrase) {
  if (asRecoveryKey(passphrase)) {
    throw Error("a new recovery key needs the passphrase; if that is lost, change it, which makes one too");
  }
  return makeKey(passphrase);
}

Sealed setPassphrase(const DatabaseAccess& access, const NewKey& key) {
  Sealed result{access};
  result.access.keys.push_back(key.pair);
  result.warnings = changeDatabase(access, [&](Connection& connection) {
    if (ownSealingKey(connection)) {
      throw Error("it has a passphrase already, which can be changed");
    }
    refreshAllAges(connection);
    sealEverythingTo(connection, key.wrapped);
    askForPurge(connection);
    writeAuditEntry(connection, "set_passphrase", "", 1);
  });
  for (const RescueFile& file : readDatabase(access, rescueFilesOf)) {
    if (!file.isOwn) {
      result.warnings.push_back(describeRescueFile(file) + ", and delete it, since it is not encrypted");
    }
  }
  result.warnings.emplace_back(
      "backups that were made by hand, exports and reports are not encrypted by this; replace or delete "
      "them");
  return result;
}

Sealed changeKey(const DatabaseAccess& access, const NewKey& key, bool keepsPassphrase) {
  Sealed result{access};
  result.access.keys.push_back(key.pair);
  result.warnings = reseal(result.access, keepsPassphrase ? "new_recovery_key" : "change_passphrase",
                           [&](Connection& connection, const SealingKey& /*own*/, const KeyPair& old) {
                             retireKey(connection, old, key.pair.publicKey);
                             return key.wrapped;
                           });
  result.warnings.emplace_back("what is in copies that were made by hand still opens with the old one");
  return result;
}

Sealed adoptSealedText(const DatabaseAccess& access, const std::string& theirSecret) {
  DatabaseAccess both = access;
  const std::vector<SealingKey> foreign = readDatabase(access, foreignSealingKeys);
  for (const SealingKey& key : readDatabase(access, otherSealingKeys)) {
    if (const std::optional<KeyPair> pair = openedBy(key, theirSecret)) {
      addKeys(both, *pair);
    }
  }
  const std::size_t opened = std::ranges::count_if(foreign, [&](const SealingKey& key) {
    return std::ranges::count(both.keys, key.publicKey, &KeyPair::publicKey) > 0;
  });
  if (opened == 0) {
    throw Error("{}", foreign.empty() ? "nothing here is encrypted with another station's key"
                                      : "that opens nothing that came from another station");
  }
  Sealed result{access, reseal(both, "adopt_sealed",
                               [](Connection& /*connection*/, const SealingKey& own,
                                  const KeyPair& /*pair*/) { return own; })};
  if (opened < foreign.size()) {
    result.warnings.push_back(fmt::format("what came from {} is still encrypted",
                                          plural(foreign.size() - opened, "other station")));
  }
  return result;
}

}  // namespace towerlab
