#pragma once

#include <span>

#include "session/hash.h"
#include "session/session.h"
#include "store/sql.h"

// Each of these belongs inside a transaction.

namespace towerlab {

/// Stores the session with the events that it has so far, and returns its row. It makes the participant if
/// the code is new, and fills in the participant's UUID and the station.
std::int64_t insertSession(Connection& connection, Session& session);
/// For a caller that has already hashed its events.
std::int64_t insertSession(Connection& connection, Session& session, const Digest& chainHead);

void appendEvents(Connection& connection, std::int64_t sessionRow, std::span<const Event> events);

/// Adds the events that the stored copy lacks, and says whether there were any. Throws if the two disagree.
bool completeSession(Connection& connection, std::int64_t sessionRow, const Session& copy);

}  // namespace towerlab
