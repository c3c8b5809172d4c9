#pragma once

#include "exchange/exports/export_format.h"

namespace towerlab {

struct CsvStyle {
  char separator = ',';
  char decimalMark = '.';
  std::string_view opening;
  std::string_view lineEnd = "\n";
  bool guardsFormulas = true;

  /// What Excel opens rightly with a double click, in this computer's locale.
  static CsvStyle forExcel();
};

/// Numbers get as many digits as it takes to read the same number back.
void appendCsvRow(std::string& text, Cells cells, const CsvStyle& style);
/// A row of names.
std::vector<Value> headerOf(const std::vector<ColumnInfo>& columns);
void writeCsv(const Sheet& sheet, const CsvStyle& style, const TextSink& sink);

}  // namespace towerlab
