#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace towerlab {

constexpr std::size_t maxRowBytes = 1 << 20;

/// Without the spaces around it, no-break spaces included.
std::string_view trimmed(std::string_view text);

/// Splits text into rows of cells, as RFC 4180 does but with any separator and any line ends.
class CsvScanner {
 public:
  CsvScanner(std::string_view text, char separator) : rest_(text), separator_(separator) {}

  /// False at the end. Spaces around a cell are dropped, unless they are inside its quotes.
  bool next();
  const std::vector<std::string>& cells() const { return cells_; }
  /// From 1, as a spreadsheet numbers it.
  int row() const { return row_; }

 private:
  std::string readCell();
  std::string readQuoted();
  std::string_view takeUntilCellEnd();

  std::string_view rest_;
  char separator_;
  int row_ = 0;
  std::vector<std::string> cells_;
};

}  // namespace towerlab
