#pragma once

#include "exchange/exports/sheet.h"
#include "exchange/io/spool.h"

// Rows as bytes that only this program reads: to pass them between threads, and to keep them out of memory.

namespace towerlab {

void packRow(std::string& bytes, Cells cells);
/// Takes the first row off the front of `bytes`.
std::vector<Value> unpackRow(std::string_view& bytes);

/// A sheet's rows, set aside for a format that must know their number or their widths first.
class PackedRows {
 public:
  /// `onCount` is told the count as it grows, and may throw to refuse a sheet as soon as it is too large.
  explicit PackedRows(
      const Sheet& sheet, const std::function<void(std::size_t)>& onCount = [](std::size_t /*count*/) {});

  std::size_t count() const { return count_; }
  /// The bytes of the longest text in a column, and at least 1.
  std::size_t width(std::size_t column) const { return widths_.at(column); }

  void forEach(const std::function<void(Cells)>& visit) const;

 private:
  Spool spool_;
  std::vector<Spool::Range> pieces_;
  std::size_t count_ = 0;
  std::vector<std::size_t> widths_;
};

}  // namespace towerlab
