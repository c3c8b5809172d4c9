#include "crypto/sealing.h"

#include <sodium.h>

#include <algorithm>

#include "crypto/digest.h"
#include "errors/error.h"

namespace towerlab {
namespace {

/// Sealed text is padded to a multiple of this, so that its length gives no name away.
constexpr std::size_t paddedTo = 64;
constexpr std::string_view recoveryAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::size_t recoveryLength = 32;

/// The first byte of a wrapped key: Argon2id with these costs, and XSalsa20-Poly1305.
constexpr char wrapVersion = 1;
constexpr unsigned argonPasses = 3;
constexpr std::size_t argonBytes = std::size_t{256} << 20U;
constexpr std::size_t wrapHeadBytes = 1 + crypto_pwhash_SALTBYTES + crypto_secretbox_NONCEBYTES;
constexpr std::size_t wrappedBytes = wrapHeadBytes + crypto_secretbox_MACBYTES + crypto_box_SECRETKEYBYTES;

const unsigned char* in(std::string_view bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}

unsigned char* out(std::string& bytes) { return reinterpret_cast<unsigned char*>(bytes.data()); }

std::string randomBytes(std::size_t count) {
  std::string bytes(count, '\0');
  fillWithRandom({out(bytes), count});
  return bytes;
}

KeyPair pairOf(std::string secretKey) {
  std::string publicKey(crypto_box_PUBLICKEYBYTES, '\0');
  crypto_scalarmult_base(out(publicKey), in(secretKey));
  return {std::move(publicKey), std::move(secretKey)};
}

std::string wrappingKey(std::string_view passphrase, std::string_view head) {
  startSodium();
  std::string key(crypto_secretbox_KEYBYTES, '\0');
  if (crypto_pwhash(out(key), key.size(), passphrase.data(), passphrase.size(), in(head) + 1, argonPasses,
                    argonBytes, crypto_pwhash_ALG_ARGON2ID13) != 0) {
    throw Error("there is too little free memory to work with the passphrase");
  }
  return key;
}

const unsigned char* nonceIn(std::string_view head) { return in(head) + 1 + crypto_pwhash_SALTBYTES; }

}  // namespace

KeyPair newKeyPair() { return pairOf(randomBytes(crypto_box_SECRETKEYBYTES)); }

std::string seal(std::string_view text, std::string_view publicKey) {
  startSodium();
  std::string padded = std::string(text).append(paddedTo, '\0');
  std::size_t size = 0;
  sodium_pad(&size, out(padded), text.size(), paddedTo, padded.size());
  std::string sealed(size + crypto_box_SEALBYTES, '\0');
  if (publicKey.size() != crypto_box_PUBLICKEYBYTES ||
      crypto_box_seal(out(sealed), in(padded), size, in(publicKey)) != 0) {
    throw Error("the encryption key is damaged");
  }
  return sealed;
}

std::optional<std::string> unseal(std::string_view sealed, const KeyPair& keys) {
  startSodium();
  std::string text(std::max<std::size_t>(sealed.size(), crypto_box_SEALBYTES) - crypto_box_SEALBYTES, '\0');
  std::size_t size = 0;
  if (crypto_box_seal_open(out(text), in(sealed), sealed.size(), in(keys.publicKey), in(keys.secretKey)) !=
          0 ||
      sodium_unpad(&size, in(text), text.size(), paddedTo) != 0) {
    return std::nullopt;
  }
  return text.substr(0, size);
}

std::string wrapSecretKey(const KeyPair& keys, std::string_view passphrase) {
  std::string wrapped = wrapVersion + randomBytes(wrappedBytes - 1);
  crypto_secretbox_easy(out(wrapped) + wrapHeadBytes, in(keys.secretKey), keys.secretKey.size(),
                        nonceIn(wrapped), in(wrappingKey(passphrase, wrapped)));
  return wrapped;
}

std::optional<KeyPair> unwrapSecretKey(std::string_view wrapped, std::string_view passphrase) {
  if (wrapped.size() != wrappedBytes || wrapped.front() != wrapVersion) {
    throw Error("the encryption key is damaged");
  }
  std::string secretKey(crypto_box_SECRETKEYBYTES, '\0');
  const bool isRight =
      crypto_secretbox_open_easy(out(secretKey), in(wrapped) + wrapHeadBytes, wrappedBytes - wrapHeadBytes,
                                 nonceIn(wrapped), in(wrappingKey(passphrase, wrapped))) == 0;
  return isRight ? std::optional(pairOf(std::move(secretKey))) : std::nullopt;
}

std::string newRecoveryKey() {
  std::string characters = randomBytes(recoveryLength);
  std::ranges::transform(characters, characters.begin(),
                         [](unsigned char byte) { return recoveryAlphabet[byte % recoveryAlphabet.size()]; });
  return asRecoveryKey(characters).value();
}

std::optional<std::string> asRecoveryKey(std::string_view typed) {
  std::string key;
  std::size_t characters = 0;
  for (char character : typed) {
    character = character >= 'a' && character <= 'z' ? static_cast<char>(character - 'a' + 'A') : character;
    // The letters that a hand-written 0 or 1 is taken for.
    if (const std::size_t index = std::string_view("OIL").find(character); index != std::string_view::npos) {
      character = index == 0 ? '0' : '1';
    }
    if (recoveryAlphabet.find(character) != std::string_view::npos) {
      key.append(characters > 0 && characters % 4 == 0 ? "-" : "").push_back(character);
      ++characters;
    } else if (character != '-' && character != ' ') {
      return std::nullopt;
    }
  }
  return characters == recoveryLength ? std::optional(key) : std::nullopt;
}

std::string keyedDigest(std::string_view key, std::string_view text) {
  startSodium();
  std::string digest(Digest().size(), '\0');
  if (key.size() < crypto_generichash_KEYBYTES_MIN ||
      crypto_generichash(out(digest), digest.size(), in(text), text.size(), in(key), key.size()) != 0) {
    throw Error("the key for pseudonyms is missing or damaged");
  }
  return digest;
}

std::string fromHex(std::string_view hex) {
  std::string bytes(hex.size() / 2, '\0');
  if (sodium_hex2bin(out(bytes), bytes.size(), hex.data(), hex.size(), nullptr, nullptr, nullptr) != 0) {
    throw Error("{} is not hexadecimal", inQuotes(hex));
  }
  return bytes;
}

std::string toHex(std::string_view bytes) { return toHex(std::span(in(bytes), bytes.size())); }

}  // namespace towerlab
