#pragma once

#include <span>

#include "exchange/logs/log_options.h"

namespace towerlab {

/// A list's column of sex or handedness, which every language and study writes in its own way.
class CodedColumn {
 public:
  /// `words` are what it can mean. `levels` are the meanings that a BIDS sidecar gives its cells.
  CodedColumn(const CsvFile& file, CsvColumn column, const std::string& name,
              std::span<const std::string_view> words, const ColumnMap& map,
              const std::map<std::string, std::string>& levels);

  /// Throws, asking for the coding, if it has numbers or letters whose meaning is not known.
  void requireCoding() const;
  /// One of the words if the cell stands for one, and otherwise the cell as it was typed.
  std::string read(const CsvRow& row) const;

 private:
  CsvColumn column_;
  std::string name_;
  /// By the cell's plain name.
  std::map<std::string, std::string> meanings_;
  std::vector<std::string> unclear_;
};

}  // namespace towerlab
