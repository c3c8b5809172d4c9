#pragma once

#include "store/sql.h"

namespace towerlab {

struct SealingKey : WrappedKey {
  std::int64_t row = 0;
};

std::optional<SealingKey> findSealingKey(Connection& connection, std::int64_t row);
/// The one that this station seals to; empty if it has no passphrase.
std::optional<SealingKey> ownSealingKey(Connection& connection);
/// Those of other stations that anything here is sealed to.
std::vector<SealingKey> foreignSealingKeys(Connection& connection);

/// All but the station's own: those of other stations, and the keys that have taken their place there.
std::vector<SealingKey> otherSealingKeys(Connection& connection);

/// Returns its row. A key that is there already stays as it is wrapped.
std::int64_t addSealingKey(Connection& connection, const WrappedKey& key);
/// Makes it the station's own, as it is wrapped here, and seals to it all that the connection can read. Keys
/// that then open nothing are deleted.
void sealEverythingTo(Connection& connection, const WrappedKey& key);
bool hasTextSealedTo(Connection& connection, const std::string& publicKey);

/// A column that may say who someone is.
struct StoredText {
  std::string bytes;
  /// Empty while it is in the clear.
  std::optional<std::int64_t> keyRow;

  /// From the column of bytes, and the key's after it.
  static StoredText in(const Statement& row, int column) {
    return {row.bytes(column), row.integer(column + 1)};
  }
};

/// Sealed, if the station has a passphrase.
StoredText textToStore(Connection& connection, const std::string& text);
/// Empty if its key is not among the connection's, or it is damaged.
std::optional<std::string> openText(Connection& connection, const StoredText& stored);

/// How many sealed texts the connection has the key to, and yet cannot open.
std::size_t countDamagedTexts(Connection& connection);

}  // namespace towerlab
