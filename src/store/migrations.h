#pragma once

#include "store/sql.h"

namespace towerlab {

/// The format that this version writes: the number of the last file in schema/.
int databaseFormat();

/// The format of an open database, or 0 if it is blank.
/// Throws if it belongs to another program or to a newer version.
int formatOf(Connection& connection);

/// Brings a database up to date, wholly or not at all.
void migrate(Connection& connection);

}  // namespace towerlab
