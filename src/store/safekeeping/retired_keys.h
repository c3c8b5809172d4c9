#pragma once

#include "store/sql.h"

namespace towerlab {

// A new passphrase brings a new key. The earlier keys are kept sealed to it, so that text which comes back
// from an older copy still opens.

/// Retires `old`, with the keys that it had retired. Inside a transaction.
void retireKey(Connection& connection, const KeyPair& old, const std::string& newPublicKey);

/// Their public keys.
std::vector<std::string> keysRetiredBy(Connection& connection, const std::string& publicKey);
/// `pair`, and the keys that it retired.
Keyring withRetiredKeys(Connection& connection, const KeyPair& pair);

void copyRetiredKeys(Connection& from, Connection& to);

}  // namespace towerlab
