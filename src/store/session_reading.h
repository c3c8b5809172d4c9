#pragma once

#include <optional>
#include <string>
#include <vector>

#include "session/session.h"
#include "store/sql.h"

namespace towerlab {

struct SessionFilter {
  /// A code; without one, everybody.
  std::optional<std::string> participant;
  bool withTryOuts = false;
};

struct SessionEntry {
  std::int64_t row = 0;
  std::optional<int> visit;
};

/// In the order in which they happened. Throws if the filter names a participant who is not there.
std::vector<SessionEntry> listSessions(Connection& connection, const SessionFilter& filter);

std::optional<std::string> participantUuid(Connection& connection, std::string_view code);
std::optional<std::int64_t> findSession(Connection& connection, std::string_view uuid);

Session loadSessionWithoutEvents(Connection& connection, std::int64_t row);
Session loadSession(Connection& connection, std::int64_t row);

}  // namespace towerlab
