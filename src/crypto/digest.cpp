#include "crypto/digest.h"

#include <sodium.h>

#include "errors/error.h"

namespace towerlab {

void startSodium() {
  static const bool started = sodium_init() >= 0;
  if (!started) {
    throw Error("the cryptography library could not start");
  }
}

Digest digestOf(std::string_view bytes) {
  startSodium();
  Digest digest{};
  crypto_generichash_blake2b(digest.data(), digest.size(),
                             reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), nullptr, 0);
  return digest;
}

std::string toHex(std::span<const std::uint8_t> bytes) {
  std::string text(2 * bytes.size(), '0');
  sodium_bin2hex(text.data(), text.size() + 1, bytes.data(), bytes.size());
  return text;
}

void fillWithRandom(std::span<std::uint8_t> bytes) {
  startSodium();
  randombytes_buf(bytes.data(), bytes.size());
}

}  // namespace towerlab
