#pragma once

#include "store/sql.h"

namespace towerlab {

/// What SQLite's own checks find, a line each. It reads the whole file.
std::vector<std::string> structuralFaults(Connection& connection);

/// The first of those, or empty. A file that this process has checked, and that nobody else has changed
/// since, is not read again. Throws if the file is intact, but is not for this version of towerlab.
std::string damageOf(const std::string& path);

/// Throws for a damaged file. Otherwise what this process writes until it ends is trusted.
class IntegrityGuard {
 public:
  explicit IntegrityGuard(std::string path);
  IntegrityGuard(const IntegrityGuard&) = delete;
  IntegrityGuard& operator=(const IntegrityGuard&) = delete;
  ~IntegrityGuard();

 private:
  std::string path_;
};

/// If the table of participants is damaged, hides it from this connection behind one that has what can be
/// read of it, and for everyone else the UUID and the code from its indexes. One bad page would otherwise
/// cost all of their sessions.
void standInForLostParticipants(Connection& connection);

/// Runs a statement, and returns false if what the file holds made it fail.
template <class... Values>
bool runDespiteDamage(Connection& connection, std::string_view sql, const Values&... values) {
  try {
    connection.run(sql, values...);
    return true;
  } catch (const Error& error) {
    error.rethrowUnless({Cause::DamagedDatabase, Cause::NotADatabase, Cause::RefusedStatement});
    return false;
  }
}

/// The tables with rows that belong to something that is not there, and how many.
std::map<std::string, std::int64_t> orphanedRows(Connection& connection);

/// The row numbers of a table. Where it is damaged, those that can be reached, and the gap between them.
std::vector<std::int64_t> reachableRows(Connection& connection, std::string_view table);

}  // namespace towerlab
