#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "exchange/csv_scanner.h"

namespace towerlab {

/// In lower case, with `_` for anything between its words: `Pick (ms)` gives `pick_ms`.
std::string plainName(std::string_view text);

/// Empty, or one of the usual marks for no value, such as `NA`.
bool isMissing(std::string_view cell);

/// A CSV file as people save it: with any usual separator, titles above the header, and empty rows.
class CsvTable {
 public:
  /// A column's place, if the file has it.
  using Column = std::optional<std::size_t>;

  /// The header is the first row that has all of `required`. `text` must outlive the table.
  CsvTable(std::string_view text, const std::vector<std::string_view>& required);

  /// Throws if two columns have the name.
  Column column(std::string_view name) const;

  /// Goes to the next row that holds anything.
  bool next();
  int row() const { return scanner_.row(); }
  /// Empty if the file has no such column.
  std::string_view cell(Column column) const;
  /// The same, but also empty for a mark such as `NA`. Not for codes and ids, which may be any text.
  std::string_view value(Column column) const;

 private:
  CsvScanner scanner_;
  std::vector<std::string> header_;
  std::vector<std::string> names_;
};

}  // namespace towerlab
