#pragma once

#include "store/access.h"

namespace towerlab {

constexpr int shortestPassphrase = 10;

/// False if there is no database yet.
bool hasPassphrase(const DatabaseAccess& access);

/// Adds the database's own key to the keys. `secret` is its passphrase or its recovery key. Throws if it is
/// neither.
DatabaseAccess unlock(DatabaseAccess access, const std::string& secret);

/// Adds the key of another station's database, unless that is not sealed or `secret` is empty.
DatabaseAccess withKeysOf(DatabaseAccess access, const std::string& otherPath, const std::string& secret);

/// A key that is not in force yet. Its recovery key is stored nowhere, so show that before it is.
struct NewKey {
  KeyPair pair;
  WrappedKey wrapped;
  std::string recoveryKey;
};
/// Throws if the passphrase is too short.
NewKey makeKey(const std::string& passphrase);
/// For a new recovery key under the present passphrase. Throws if `passphrase` is the old recovery key.
NewKey makeKeyAgain(const std::string& passphrase);

struct Sealed {
  /// Unlocked.
  DatabaseAccess access;
  std::vector<std::string> warnings;
};

/// Seals what the database, its automatic backups and its rescue files have, and all that is written from now
/// on.
Sealed setPassphrase(const DatabaseAccess& access, const NewKey& key);

// These need the database unlocked.

/// Seals all of that again, so that the old key opens none of it.
Sealed changeKey(const DatabaseAccess& access, const NewKey& key, bool keepsPassphrase);
/// Opens what came sealed from another station, and seals it again to this one's passphrase.
Sealed adoptSealedText(const DatabaseAccess& access, const std::string& theirSecret);

}  // namespace towerlab
