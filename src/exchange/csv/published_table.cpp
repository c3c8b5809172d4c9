#include "exchange/csv/published_table.h"

#include <fmt/ranges.h>

#include <QRegularExpression>

#include "exchange/csv/cell_numbers.h"
#include "exchange/csv/typed_values.h"

namespace towerlab {

PublishedRow parsePublishedRow(std::span<const std::string> cells, double msInUnit) {
  const auto cellOf = [&](std::string_view name) -> const std::string& {
    return cells[std::ranges::find(publishedColumns, name) - publishedColumns.begin()];
  };
  // An unknown name is quoted as it was typed.
  const std::string plain = plainName(cellOf("measure"));
  const NormedMeasure& measure = normedMeasure(
      std::ranges::count(normedMeasures(), plain, &NormedMeasure::name) > 0 ? plain : cellOf("measure"));
  const auto number = [&](std::string_view name, double least, double most) {
    return within(name, [&] { return typedNumber(cellOf(name), least, most); });
  };
  const auto count = [&](std::string_view name, int most) {
    return within(name, [&] {
      return trimmed(cellOf(name)).empty() ? std::nullopt
                                           : std::optional(parseCount(trimmed(cellOf(name)), 0, most));
    });
  };
  const auto figure = [&](std::string_view name) {
    static const QRegularExpression grouped(R"(^-?[1-9]\d{0,2}[.,]\d{3}$)");
    const bool isTime = measure.isTime();
    if (isTime && msInUnit == 1 && grouped.match(QString::fromStdString(cellOf(name))).hasMatch()) {
      throw Error(
          "{}: {} could have a decimal mark or a thousands separator; write whole milliseconds with neither",
          name, inQuotes(cellOf(name)));
    }
    const std::optional<double> typed = number(name, -1e9, 1e9);
    return typed && isTime ? *typed * msInUnit : typed;
  };
  return {&measure,
          count("age_from", oldestAge),
          count("age_to", oldestAge),
          count("n", maxSampleSize),
          figure("mean"),
          figure("sd"),
          number("retest_r", -1, 1),
          figure("retest_gain"),
          number("retest_days", 0, 50'000),
          count("retest_n", maxSampleSize),
          figure("retest_sd_first"),
          figure("retest_sd_second"),
          figure("retest_mean_first")};
}

void addPublishedTable(NormSet& norms, std::string_view csv) {
  Spool spool;
  const CsvFile file(spool, spool.append(csv), HeaderSearch(csv).require({"measure", "n", "mean", "sd"}));
  std::vector<CsvColumn> columns;
  std::ranges::transform(publishedColumns, std::back_inserter(columns),
                         [&](std::string_view name) { return file.column(name); });
  // A misspelt age_from would quietly make one band everybody's norms.
  for (std::size_t index = 0; index < file.columnNames().size(); ++index) {
    if (const std::string name = plainName(file.columnNames()[index]);
        std::ranges::count(columns, index) == 0 && (name.starts_with("age") || name.starts_with("retest"))) {
      throw Error("the column {} is not one of {}", inQuotes(file.columnNames()[index]),
                  fmt::join(publishedColumns, ", "));
    }
  }
  file.forEachRow(file.allRows(), [&](const CsvRow& row) {
    within(fmt::format("row {}", row.number()), [&] {
      row.checkShape();
      std::vector<std::string> cells;
      std::ranges::transform(columns, std::back_inserter(cells),
                             [&](CsvColumn column) { return std::string(row.value(column)); });
      addPublishedRow(norms, parsePublishedRow(cells, 1));
    });
  });
  if (norms.measures.empty()) {
    throw Error("there are no rows under the header");
  }
}

}  // namespace towerlab
