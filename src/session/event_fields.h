#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "session/event.h"

namespace towerlab {

/// One whole-number field of an event. The database, the JSON and the hash all go through this list.
struct EventField {
  std::string_view name;
  /// For an enumeration, the name of each value; otherwise empty.
  std::vector<std::string_view> valueNames;
  std::function<std::optional<std::int64_t>(const Event&)> get;
  /// Throws if the value is out of the field's range.
  std::function<void(Event&, std::int64_t)> set;
};

/// Every field but the problem. A field's place in the list is part of the hash, so new ones go at the end.
std::span<const EventField> eventFields();

/// `hanoi;[2 1][][];[][][2 1]`: the puzzle, the start and the goal.
std::string problemText(const Problem& problem);
std::shared_ptr<const Problem> parseProblemText(std::string_view text);

}  // namespace towerlab
