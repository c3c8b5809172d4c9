#pragma once

#include "scoring/analysis.h"
#include "session/hash.h"
#include "store/sql.h"

namespace towerlab {

/// As it is stored, and as its events give it.
Digest chainHeadOf(Connection& connection, std::int64_t sessionRow);

struct CheckedSession {
  Session session;
  Analysis analysis;
};

/// Throws Cause::DamagedSession, naming the session, unless its log is the one that was hashed and could have
/// happened. Nothing else reads a stored session's events.
CheckedSession loadCheckedSession(Connection& connection, std::int64_t row);
Session loadSession(Connection& connection, std::int64_t row);

/// The same in two steps, of which the second needs no connection, and so can run on another thread.
class UncheckedSession {
 public:
  /// Throws Cause::DamagedSession if it cannot be read at all.
  UncheckedSession(Connection& connection, std::int64_t row);

  std::size_t eventCount() const { return session_.events.size(); }
  /// Throws an Error that does not name the session.
  CheckedSession checked() &&;

 private:
  Session session_;
  Digest storedHead_{};
  std::shared_ptr<const Model> model_;
};

/// Throws Cause::DamagedSession for `cause`, unless that is a failure of the system, which it throws as it
/// is.
[[noreturn]] void refuseAsDamaged(Connection& connection, std::int64_t row, const std::exception& cause);

/// Its UUID, whose it is and which visit, as far as those can be read.
std::string describeSession(Connection& connection, std::int64_t row);

}  // namespace towerlab
