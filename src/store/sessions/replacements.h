#pragma once

#include "store/sql.h"

namespace towerlab {

// A corrected log takes the place of the session that it corrects.

bool isReplaced(Connection& connection, std::string_view uuid);

/// The row of one correction for each log that has several, none of which has replaced the others.
std::vector<std::int64_t> conflictingCorrections(Connection& connection);

// These belong inside a transaction.

void markReplaced(Connection& connection, std::string_view oldUuid, std::string_view newUuid);
/// Deletes each marked session whose successor is there, and gives the successor its notes and marks. Returns
/// how many of them had rows up to `lastEarlierRow`. A successor past that row gets their numbers for REDCap.
std::size_t applyReplacements(Connection& connection, std::int64_t lastEarlierRow);
/// What a corrected log replaced must not come back once the correction is erased.
void eraseReplacedToo(Connection& connection);

}  // namespace towerlab
