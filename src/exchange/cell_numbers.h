#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "exchange/csv_table.h"
#include "protocol/protocol.h"

namespace towerlab {

/// Reads `3`, and `3.0` as statistics packages write it.
int parseCount(std::string_view text, int least, int most);

/// Reads `A`, `a`, `1` or `1.0`.
Peg parsePeg(std::string_view text);

/// Reads the times of one file, with a decimal point or comma and any usual thousands separator.
class TimeReader {
 public:
  /// `table` stands before its first row. Whether `1.800` is 1800 or 1.8 is settled by the other times in
  /// `columns`; if none settles it, it is 1800, since nobody moves in under 2 ms.
  TimeReader(CsvTable table, std::vector<CsvTable::Column> columns);

  /// To the nearest ms. Empty for an empty cell and for -1.
  std::optional<Millis> read(std::string_view text);
  bool hasRounded() const { return hasRounded_; }

 private:
  bool isDecimalMark(char mark);

  CsvTable table_;
  std::vector<CsvTable::Column> columns_;
  /// The decimal marks that the file is seen to use; looked for only when a time is in doubt.
  std::optional<std::string> decimalMarks_;
  bool hasRounded_ = false;
};

}  // namespace towerlab
