#include "session/hash.h"

#include <boost/endian/conversion.hpp>
#include <fmt/format.h>

#include <algorithm>

#include "session/event_fields.h"

namespace towerlab {
namespace {

void appendCanonicalBytes(std::string& bytes, const Event& event) {
  // Empty fields add nothing, so a field added later leaves old hashes as they were.
  std::array<char, 2 * sizeof(Event)> buffer;
  char* end = buffer.data();
  char tag = 0;
  forEachField(event, [&](std::string_view /*name*/, const auto& field) {
    ++tag;
    if (const auto value = numberOf(field)) {
      *end++ = tag;
      boost::endian::store_little_s64(reinterpret_cast<unsigned char*>(end), *value);
      end += sizeof *value;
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

Digest chainHeadOf(const Session& session) {
  return extendChain(chainSeed(session.uuid, *session.protocol), session.recordedEvents());
}

}  // namespace towerlab
