#include "session/hash.h"

#include <fmt/format.h>
#include <sodium.h>

#include <algorithm>

#include "session/event_fields.h"

namespace towerlab {
namespace {

void startSodium() {
  static const bool started = sodium_init() >= 0;
  if (!started) {
    throw Error("the cryptography library could not start");
  }
}

}  // namespace

Digest digestOf(std::string_view bytes) {
  startSodium();
  Digest digest{};
  crypto_generichash_blake2b(digest.data(), digest.size(),
                             reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), nullptr, 0);
  return digest;
}

std::string toHex(std::span<const std::uint8_t> bytes) { return fmt::format("{:02x}", fmt::join(bytes, "")); }

void fillWithRandom(std::span<std::uint8_t> bytes) {
  startSodium();
  randombytes_buf(bytes.data(), bytes.size());
}

std::string protocolHash(const Protocol& protocol) { return toHex(digestOf(protocol.canonicalJson)); }

std::string canonicalBytes(const Event& event) {
  // Empty fields add nothing, so a field added later leaves old hashes as they were.
  std::string bytes;
  char tag = 0;
  for (const EventField& field : eventFields()) {
    ++tag;
    if (const auto value = field.get(event)) {
      bytes += tag;
      for (unsigned shift = 0; shift < 64; shift += 8) {
        bytes += static_cast<char>(static_cast<std::uint64_t>(*value) >> shift);
      }
    }
  }
  if (event.problem) {
    bytes.append(1, '\xFF').append(problemText(*event.problem));
  }
  bytes += '\0';
  return bytes;
}

bool continuesLog(std::span<const Event> fuller, std::span<const Event> known) {
  const auto [fullerRest, knownRest] =
      std::ranges::mismatch(fuller, known, {}, canonicalBytes, canonicalBytes);
  if (fullerRest != fuller.end() && knownRest != known.end()) {
    throw Error("two copies of it differ from event {} on", knownRest - known.begin() + 1);
  }
  return fullerRest != fuller.end();
}

Digest chainSeed(std::string_view sessionUuid, const Protocol& protocol) {
  return digestOf(fmt::format("towerlab events 1\n{}\n{}", sessionUuid, protocolHash(protocol)));
}

Digest extendChain(Digest head, std::span<const Event> events) {
  for (const Event& event : events) {
    head = digestOf(std::string(head.begin(), head.end()) + canonicalBytes(event));
  }
  return head;
}

}  // namespace towerlab
