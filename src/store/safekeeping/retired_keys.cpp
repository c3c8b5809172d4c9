#include "store/safekeeping/retired_keys.h"

namespace towerlab {
namespace {

/// The sealed secret keys, by their public ones.
std::map<std::string, std::string> secretsSealedTo(Connection& connection, const std::string& publicKey) {
  std::map<std::string, std::string> secrets;

  for (Statement& rows = connection.query(
           "SELECT public_key, sealed_secret FROM retired_keys WHERE sealed_to = ?", Blob{publicKey});
       rows.next();) {
    secrets[rows.bytes(0)] = rows.bytes(1);
  }
  return secrets;
}

constexpr std::string_view retiredKeyInsertion = "INSERT OR IGNORE INTO retired_keys VALUES (?, ?, ?)";

}  // namespace

void retireKey(Connection& connection, const KeyPair& old, const std::string& newPublicKey) {
  for (const KeyPair& pair : withRetiredKeys(connection, old)) {
    connection.run(retiredKeyInsertion, Blob{pair.publicKey}, Blob{newPublicKey},
                   Blob{seal(pair.secretKey, newPublicKey)});
  }
}

std::vector<std::string> keysRetiredBy(Connection& connection, const std::string& publicKey) {
  std::vector<std::string> keys;
  std::ranges::transform(secretsSealedTo(connection, publicKey), std::back_inserter(keys),
                         [](const auto& entry) { return entry.first; });
  return keys;
}

Keyring withRetiredKeys(Connection& connection, const KeyPair& pair) {
  Keyring keys{pair};
  for (const auto& [publicKey, sealed] : secretsSealedTo(connection, pair.publicKey)) {
    if (std::optional<std::string> secret = unseal(sealed, pair)) {
      keys.push_back({publicKey, std::move(*secret)});
    }
  }
  return keys;
}

void copyRetiredKeys(Connection& from, Connection& to) {
  for (Statement& rows = from.query("SELECT public_key, sealed_to, sealed_secret FROM retired_keys");
       rows.next();) {
    to.run(retiredKeyInsertion, Blob{rows.bytes(0)}, Blob{rows.bytes(1)}, Blob{rows.bytes(2)});
  }
}

}  // namespace towerlab
