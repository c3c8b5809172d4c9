#pragma once

#include <span>

#include "session/session.h"
#include "store/sql.h"

// Each of these belongs inside a transaction.

namespace towerlab {

/// Stores the session with the events that it has so far, and returns its row. It makes the participant if
/// the code is new, and fills in the participant's UUID and the station.
std::int64_t insertSession(Connection& connection, Session& session);

void appendEvents(Connection& connection, std::int64_t sessionRow, std::span<const Event> events);

/// `subject` is a UUID or empty: the trail holds nothing that identifies a person.
void writeAuditEntry(Connection& connection, std::string_view action, std::string_view subject,
                     std::int64_t amount);

}  // namespace towerlab
