#pragma once

#include <span>
#include <string>
#include <string_view>

#include "crypto/digest.h"
#include "session/session.h"

namespace towerlab {

/// In hexadecimal.
std::string protocolHash(const Protocol& protocol);

/// The bytes that stand for an event in a hash, as docs/reference/storage.md sets them out.
std::string canonicalBytes(const Event& event);

/// Whether one copy of a session's log is the other with more events after it.
/// Throws if they disagree.
bool continuesLog(std::span<const Event> fuller, std::span<const Event> known);

/// The head of the hash chain of a session that has no events yet.
Digest chainSeed(std::string_view sessionUuid, const Protocol& protocol);
Digest extendChain(Digest head, std::span<const Event> events);
/// Of all its recorded events.
Digest chainHeadOf(const Session& session);

}  // namespace towerlab
