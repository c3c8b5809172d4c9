#pragma once

#include <QByteArray>

#include <optional>
#include <vector>

#include "errors/error.h"

namespace towerlab {

struct Worksheet {
  std::string name;
  /// Its rows have the numbers that they have in a spreadsheet.
  std::string csv;
  /// About a cell whose value is not known, and so is empty here.
  std::optional<Notice> fault;
};

/// The sheets of an xlsx file that are not hidden and not empty. There is at least one. Throws
/// Cause::ForeignFile for any other archive. `maxMegabytes` holds for its XML, and for its CSV.
std::vector<Worksheet> readWorkbook(QByteArray bytes, std::int64_t maxMegabytes);

}  // namespace towerlab
