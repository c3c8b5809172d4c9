#pragma once

#include <map>

#include "exchange/csv/table_cells.h"
#include "stats/norms/norm_set.h"

namespace towerlab {

/// Values for columns that the table leaves out or leaves empty, like its measure, n and unit.
using TableDefaults = std::map<std::string, std::string>;

/// Adds a table in any of the layouts of docs/clinicians/published-norms.md. An error names the row, and the
/// column.
void addPublishedTable(NormSet& norms, const TableCells& table, const TableDefaults& defaults = {});

}  // namespace towerlab
