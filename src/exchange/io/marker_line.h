#pragma once

#include <string>

#include "tables/catalogue.h"

namespace towerlab {

/// A row of the events table as one line of JSON, with the columns that line it up with another recording.
std::string markerLine(const TableRow& row);

}  // namespace towerlab
