#pragma once

#include <functional>
#include <map>

#include "session/session.h"
#include "store/sql.h"

namespace towerlab {

// What an import needs to know of the logs that were imported before it.

/// Without their events.
std::vector<Session> importedSessionsOf(Connection& connection, std::int64_t participantRow);
std::int64_t lastSessionRow(Connection& connection);
bool hasSessionUpTo(Connection& connection, std::int64_t participantRow, std::int64_t lastRow);

bool hasSessionBefore(Connection& connection, std::int64_t participantRow, std::int64_t lastRow,
                      const std::string& day);
void setOrderedAt(Connection& connection, const std::string& uuid, Instant orderedAt);

/// Gives each protocol that was made up from a log, with the participant's code for each session's UUID.
void forEachImportedProtocol(
    Connection& connection,
    const std::function<void(const Protocol&, const std::map<std::string, std::string>&)>& visit);

/// The UUID of a stored session that comes from the same log, however it was read then.
std::optional<std::string> findReadingOfLog(Connection& connection, std::string_view uuid);
bool isLogErased(Connection& connection, std::string_view uuid);
/// The rows of the sessions whose log is stored a second time, in another reading.
std::vector<std::int64_t> logsStoredTwice(Connection& connection);
/// The rows of the sessions past `lastEarlierRow` whose person, test and label or day another station has
/// imported too.
std::vector<std::int64_t> visitsImportedTwice(Connection& connection, std::int64_t lastEarlierRow);

}  // namespace towerlab
