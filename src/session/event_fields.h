#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "session/event.h"

namespace towerlab {

/// Calls `visit(name, field)` for every field but the problem. The database, the JSON and the hash all go
/// through this list. A field's index in it is part of the hash, so new ones go at the end.
template <class SomeEvent, class Visit>
void forEachField(SomeEvent& event, const Visit& visit) {
  visit("kind", event.kind);
  visit("block", event.block);
  visit("trial", event.trial);
  visit("attempt", event.attempt);
  visit("session_ms", event.sessionTime);
  visit("trial_ms", event.trialTime);
  visit("peg", event.peg);
  visit("from_peg", event.from);
  visit("piece", event.piece);
  visit("violation", event.violation);
  visit("outcome", event.outcome);
  visit("status", event.status);
  visit("screen", event.screen);
  visit("reason", event.reason);
  visit("device", event.raw.device);
  visit("stamp_ms", event.raw.stamp);
  visit("handled_us", event.raw.handled);
  visit("x", event.raw.x);
  visit("y", event.raw.y);
  visit("width", event.width);
  visit("height", event.height);
  visit("amount", event.amount);
  visit("method", event.raw.method);
}

/// What a field holds, whether or not it may be empty.
template <class Field>
using FieldValue = decltype(std::optional(std::declval<Field>()))::value_type;

/// Every field is a whole number, and an enumeration is its value.
template <class Field>
std::optional<std::int64_t> numberOf(const Field& field) {
  if constexpr (requires { field.has_value(); }) {
    return field ? numberOf(*field) : std::nullopt;
  } else if constexpr (requires { field.count(); }) {
    return field.count();
  } else {
    return static_cast<std::int64_t>(field);
  }
}

/// Throws if the number is out of the field's range.
template <class Field>
void setNumber(Field& field, std::int64_t number, std::string_view name) {
  using Held = FieldValue<Field>;
  bool fits = true;
  if constexpr (Named<Held>) {
    fits = number >= 0 && number < std::ssize(namesOf(Held{}));
  } else if constexpr (std::is_integral_v<Held>) {
    fits = std::in_range<Held>(number);
  }
  if (!fits) {
    throw Error("{} is not a known value of {}", number, name);
  }
  field = static_cast<Held>(number);
}

/// `hanoi;[2 1][][];[][][2 1]`: the puzzle, the start and the goal.
std::string problemText(const Problem& problem);
std::shared_ptr<const Problem> parseProblemText(std::string_view text);

}  // namespace towerlab
