#pragma once

#include <unordered_set>

#include "session/session.h"
#include "store/sql.h"

namespace towerlab {

/// Finds the stored imports that a log's session may be a correction of: those of the same code and test,
/// with the same label or, with no labels, the same day or an unknown one.
class CorrectedLogs {
 public:
  /// A stored session whose log is among `ownLogs` is corrected by nothing: it came again as it was.
  CorrectedLogs(Connection& connection, std::unordered_set<std::string_view> ownLogs)
      : connection_(connection), ownLogs_(std::move(ownLogs)) {}

  /// Their UUIDs. Of several, it keeps those with the same date, and then those with the same moves.

  std::vector<std::string> candidatesFor(const Session& session, std::int64_t participantRow);

 private:
  Connection& connection_;
  std::unordered_set<std::string_view> ownLogs_;
  /// Of the participant who was last asked about.
  std::int64_t participantRow_ = 0;
  std::vector<Session> stored_;
};

}  // namespace towerlab
