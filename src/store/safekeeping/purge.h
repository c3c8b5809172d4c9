#pragma once

#include "store/sql.h"

namespace towerlab {

/// In the transaction that seals or erases, so that a kill cannot make the database forget.
void askForPurge(Connection& connection);

bool isPurgeDue(Connection& connection);

/// Seals and erases the same in every automatic backup, and rewrites each file so that no free page keeps the
/// old text. It returns what it could not do. The purge then stays due, as it does unless `isRestDone`.
std::vector<std::string> finishPurge(Connection& connection, bool isRestDone);

}  // namespace towerlab
