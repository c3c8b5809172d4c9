#include "session/hash.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstring>

#include "session/event_fields.h"

namespace towerlab {
namespace {

/// The tag, and then the number in eight bytes, the lowest first.
inline char* putField(char* out, char tag, std::int64_t number) {
  auto bytes = std::bit_cast<std::array<char, 8>>(number);
  if constexpr (std::endian::native == std::endian::big) {
    std::ranges::reverse(bytes);
  }
  *out++ = tag;
  std::memcpy(out, bytes.data(), bytes.size());
  return out + bytes.size();
}

void appendCanonicalBytes(std::string& bytes, const Event& event) {
  // Empty fields add nothing, so a field added later leaves old hashes as they were.
  std::array<char, 2 * sizeof(Event)> buffer;
  char* end = buffer.data();
  char tag = 0;
  forEachField(event, [&](std::string_view /*name*/, const auto& field) {
    ++tag;
    if (const auto value = numberOf(field)) {
      end = putField(end, tag, *value);
    }
  });
  if (event.problem) {
    bytes.append(buffer.data(), std::exchange(end, buffer.data()) - buffer.data())
        .append(1, '\xFF')
        .append(problemText(*event.problem));
  }
  *end++ = '\0';
  bytes.append(buffer.data(), end - buffer.data());
}

}  // namespace

std::string protocolHash(const Protocol& protocol) { return toHex(digestOf(protocol.canonicalJson)); }

std::string canonicalBytes(const Event& event) {
  std::string bytes;
  appendCanonicalBytes(bytes, event);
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
  std::string bytes;
  for (const Event& event : events) {
    bytes.assign(reinterpret_cast<const char*>(head.data()), head.size());
    appendCanonicalBytes(bytes, event);
    head = digestOf(bytes);
  }
  return head;
}

}  // namespace towerlab
