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

/// Makes an older database look up to date to this connection, and leaves its file as it is: the migrations
/// run on temporary copies of the tables that they change, which hide the originals. A copy of the whole file
/// could not be made of a damaged one, and would leave names behind after a kill. Throws if it is blank.
void migrateTemporaryCopy(Connection& connection);

}  // namespace towerlab
