#include "exchange/logs/formats/other_columns.h"

#include "exchange/csv/cell_numbers.h"

namespace towerlab {
namespace {

int parseLevel(std::string_view cell) { return parseCount(cell, 0, 1'000'000); }

/// One that was not asked for, and holds anything but whole numbers, means something else.
CsvColumn levelColumnOf(const CsvFile& file, const ColumnMap& map) {
  const CsvColumn column = map.find(file, "level");
  try {
    file.forEachRow(column && !map.names.contains("level") ? file.allRows() : CsvFile::Rows(),
                    [&](const CsvRow& row) { row.parsed(column, parseLevel); });
  } catch (const Error&) {
    return std::nullopt;
  }
  return column;
}

}  // namespace

OtherColumns::OtherColumns(const CsvFile& file, const LogOptions& options)
    : block_(options.map.find(file, "block")),
      level_(levelColumnOf(file, options.map)),
      condition_(options.map.find(file, "condition")),
      variables_(file, options) {}

std::vector<CsvColumn> OtherColumns::columns() const {
  std::vector<CsvColumn> all = variables_.columns();
  all.insert(all.end(), {block_, level_, condition_});
  return all;
}

TrialLabels OtherColumns::labelsIn(const CsvRow& row, TrialLabels known) const {
  // `None` may well be a condition.
  const auto take = [&](std::string& label, CsvColumn column) {
    label = row.value(column).empty() && row.cell(column) != "None" ? label : row.text(column);
  };
  take(known.block, block_);
  take(known.condition, condition_);
  if (const std::optional<int> level = row.parsed(level_, parseLevel)) {
    known.level = level;
  }
  return known;
}

}  // namespace towerlab
