#pragma once

#include "exchange/workbook/number_format.h"
#include "exchange/workbook/workbook.h"

namespace towerlab {

/// What the cells of all sheets refer to.
struct WorkbookTables {
  std::vector<std::string> strings;
  /// By the index of a cell's style.
  std::vector<NumberFormat> formats;
  /// It makes up for 29 February 1900, which Excel counts.
  QDate dayZero{1899, 12, 30};
  /// A program wrote it, and may have stored 0 for each formula.
  bool awaitsCalculation = false;
};

/// From a sheet's XML, with no name. Its CSV is empty if it has no cell. Throws if that would be larger than
/// `maxBytes`.
Worksheet readCells(const QByteArray& part, const WorkbookTables& tables, std::size_t maxBytes);

}  // namespace towerlab
