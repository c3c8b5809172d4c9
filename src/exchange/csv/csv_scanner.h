#pragma once

#include <forward_list>
#include <span>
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
  CsvScanner(std::string_view text, char separator, int rowsBefore = 0)
      : rest_(text), separator_(separator), row_(rowsBefore) {}

  /// False at the end. Spaces around a cell are dropped, unless they are inside its quotes.
  /// Throws if the row's end cannot be found.
  bool next();
  /// Passes over the rows that begin with these bytes, as long as they are too plain to need splitting.
  void skipRowsBeginning(std::string_view prefix);
  /// They last until the next row.
  std::span<const std::string_view> cells() const { return cells_; }
  bool hasTextAfterQuote() const { return hasTextAfterQuote_; }
  bool hasLineEnd() const { return hasLineEnd_; }
  /// From 1, as a spreadsheet numbers it.
  int row() const { return row_; }
  std::size_t bytesLeft() const { return rest_.size(); }

 private:
  bool endsCell(char character) const {
    return character == separator_ || character == '\n' || character == '\r';
  }
  std::string_view readCell();
  std::string_view readQuoted();
  std::string_view takeUntilCellEnd();

  std::string_view rest_;
  char separator_;
  int row_;
  std::vector<std::string_view> cells_;
  /// The cells that had doubled quotes, and so are not in the text as they stand.
  std::forward_list<std::string> unquoted_;
  bool hasTextAfterQuote_ = false;
  bool hasLineEnd_ = false;
};

}  // namespace towerlab
