#pragma once

#include <optional>
#include <span>
#include <string>

#include "protocol/protocol.h"
#include "session/event.h"

namespace towerlab {

/// Medians and means fall between whole milliseconds.
using FractionalMillis = std::chrono::duration<double, std::milli>;

/// A press handled later than this got a response that the participant could see was late.
constexpr Millis noticeableLag{100};

enum class ClockSource { InputStamps, Handler, Mixed };
constexpr auto namesOf(ClockSource /*tag*/) { return nameList("input_stamps", "handler", "mixed"); }

/// How the presses of a live trial or session came in. All of it is empty for other sources.
struct InputQuality {
  /// Joined by `+` if there were several.
  std::string devices;
  std::optional<ClockSource> clock;
  std::optional<FractionalMillis> medianLag;
  std::optional<FractionalMillis> longestLag;
  std::optional<bool> lostFocus;
  std::optional<bool> slept;
};

InputQuality inputQuality(std::span<const Event> events);

}  // namespace towerlab
