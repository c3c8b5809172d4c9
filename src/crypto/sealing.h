#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace towerlab {

/// Text is sealed to the public key, so that it can be written without the secret one.
struct KeyPair {
  std::string publicKey;
  std::string secretKey;
};

/// A pair as it is stored: its secret key is there twice, and wrapped.
struct WrappedKey {
  std::string publicKey;
  std::string byPassphrase;
  std::string byRecoveryKey;
};

/// The pairs that passphrases have opened.
using Keyring = std::vector<KeyPair>;

KeyPair newKeyPair();

std::string seal(std::string_view text, std::string_view publicKey);
/// Empty if it was sealed to another key, or has been changed.
std::optional<std::string> unseal(std::string_view sealed, const KeyPair& keys);

/// Both take about a second, which is what makes guessing slow.
std::string wrapSecretKey(const KeyPair& keys, std::string_view passphrase);
/// Empty for a wrong passphrase. Throws if `wrapped` is damaged.
std::optional<KeyPair> unwrapSecretKey(std::string_view wrapped, std::string_view passphrase);

/// 160 random bits, as eight groups of four characters.
std::string newRecoveryKey();
/// As newRecoveryKey() gave it, however it was typed back; empty if it cannot be one.
std::optional<std::string> asRecoveryKey(std::string_view typed);

/// BLAKE2b-256 under a secret key.
std::string keyedDigest(std::string_view key, std::string_view text);

/// Throws unless it is hexadecimal.
std::string fromHex(std::string_view hex);
std::string toHex(std::string_view bytes);

}  // namespace towerlab
