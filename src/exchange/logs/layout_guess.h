#pragma once

#include "exchange/logs/log_options.h"

namespace towerlab {

/// The header and the first rows of a table whose layout is not known.
struct TableSample {
  std::vector<std::string> columns;
  /// Each has a cell for every column.
  std::vector<std::vector<std::string>> rows;

  /// `head` is the file's start. The header is the row with the most names that logs often use.
  static TableSample of(std::string_view head);
};

/// What its columns, pegs and times most likely mean. Only for the user to check.
MapEntries guessLayout(const TableSample& sample);
/// London if only that allows its boards, and otherwise Hanoi.
Puzzle guessPuzzle(const TableSample& sample);

}  // namespace towerlab
