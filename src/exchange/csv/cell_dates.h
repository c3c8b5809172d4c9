#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "exchange/csv/csv_file.h"
#include "session/session.h"

namespace towerlab {

/// Settles a date like 03/04/2026.
enum class DateOrder { DayFirst, MonthFirst };
constexpr auto namesOf(DateOrder /*tag*/) { return nameList("dmy", "mdy"); }

struct LogDate {
  /// ISO 8601, with a time and an offset only if the text had them.
  std::string iso;
  /// With no offset, as if in UTC, so that sessions sort alike on every computer.
  Instant instant;

  std::string day() const { return iso.substr(0, iso.find('T')); }
};

/// Throws if it is no date, or could be two and `order` is not given.
LogDate parseDate(std::string_view text, std::optional<DateOrder> order);

/// Reads the dates in one column. Unless the order is given, a date like 25/03/2026 shows it for the whole
/// file. Several threads may use it at once.
class DateReader {
 public:
  DateReader(const CsvFile& file, CsvColumn column, std::optional<DateOrder> order)
      : file_(file), column_(column), order_(order) {}

  LogDate read(std::string_view text) const;
  std::vector<Notice> assumptions() const;

 private:
  const CsvFile& file_;
  CsvColumn column_;
  /// It is looked for only when a date has its year last.
  mutable std::optional<DateOrder> order_;
  mutable std::once_flag hasLookedForOrder_;
  mutable std::string evidence_;
};

}  // namespace towerlab
