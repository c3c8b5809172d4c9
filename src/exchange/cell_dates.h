#pragma once

#include <optional>
#include <string>
#include <string_view>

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

/// The order that a date like 25/03/2026 shows its file to use.
std::optional<DateOrder> evidentOrder(std::string_view text);

}  // namespace towerlab
