#pragma once

#include "store/sql.h"

namespace towerlab {

/// It holds nothing that identifies a participant.
struct AuditEntry {
  std::string uuid;
  std::string writtenAt;
  std::string station;
  std::string author;
  std::string action;
  /// The UUID of a session or a participant, or empty.
  std::string subject;
  std::int64_t amount = 0;
  /// Of the subject's participant, if they are still there. It is looked up, and never stored.
  std::string code;
};

/// Inside a transaction. `examiner` stands in where the connection names no author.
void writeAuditEntry(Connection& connection, std::string_view action, std::string_view subject,
                     std::int64_t amount, const std::string& examiner = {});

/// For a reader, which may not write: it leaves the entry in a folder beside the database, where it can.
void leaveAuditEntry(const DatabaseAccess& access, std::string_view action, std::string_view subject,
                     std::int64_t amount);
/// Moves those into the database, in a transaction of its own.
void collectAuditEntries(Connection& connection);
/// Copies those that wait beside `from`.
void copyWaitingAuditEntries(Connection& from, Connection& to);

/// Newest first, with those that still wait.
std::vector<AuditEntry> readAuditTrail(Connection& connection);

}  // namespace towerlab
