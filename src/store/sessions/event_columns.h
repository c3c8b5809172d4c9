#pragma once

#include <span>

#include "session/event.h"
#include "store/sql.h"

namespace towerlab {

/// Numbers them on from `sequence`, which is the session's last so far.
void insertEvents(Connection& connection, std::int64_t sessionRow, std::int64_t sequence,
                  std::span<const Event> events);

/// Unchecked: loadSession() checks them against the hash chain.
std::vector<Event> loadEvents(Connection& connection, std::int64_t sessionRow);

/// Takes away, for the rest of one transaction, the trigger that checks each new event's number, which
/// doubles the time of a large import. No other connection ever sees it missing: finish() puts it back, and
/// so does a rollback.
class BulkInsertion {
 public:
  explicit BulkInsertion(Connection& connection);
  void finish();

 private:
  Connection& connection_;
  std::optional<std::string> trigger_;
};

}  // namespace towerlab
