#include "session/event_fields.h"

#include <utility>

namespace towerlab {
namespace {

template <class Value>
std::int64_t toNumber(Value value) {
  if constexpr (requires { value.count(); }) {
    return value.count();
  } else {
    return static_cast<std::int64_t>(value);
  }
}

template <class Value>
bool fits(std::int64_t number) {
  if constexpr (Named<Value>) {
    return number >= 0 && number < std::ssize(namesOf(Value{}));
  } else if constexpr (std::is_integral_v<Value>) {
    return std::in_range<Value>(number);
  } else {
    return true;
  }
}

/// `access` gives the field of a const or a mutable event.
template <class Access>
EventField field(std::string_view name, Access access) {
  using Value = typename decltype(std::optional(access(std::declval<Event&>())))::value_type;
  EventField result{.name = name};
  if constexpr (Named<Value>) {
    constexpr auto names = namesOf(Value{});
    result.valueNames.assign(names.begin(), names.end());
  }
  result.get = [access](const Event& event) {
    const std::optional<Value> value = access(event);
    return value ? std::optional(toNumber(*value)) : std::nullopt;
  };
  result.set = [access, name](Event& event, std::int64_t number) {
    if (!fits<Value>(number)) {
      throw Error("{} is not a known value of {}", number, name);
    }
    access(event) = static_cast<Value>(number);
  };
  return result;
}

template <class Member>
EventField field(std::string_view name, Member Event::* member) {
  return field(name, [member](auto& event) -> auto& { return event.*member; });
}

template <class Member>
EventField field(std::string_view name, Member RawInput::* member) {
  return field(name, [member](auto& event) -> auto& { return event.raw.*member; });
}

}  // namespace

std::span<const EventField> eventFields() {
  static const std::vector<EventField> fields{
      field("kind", &Event::kind),
      field("block", &Event::block),
      field("trial", &Event::trial),
      field("attempt", &Event::attempt),
      field("session_ms", &Event::sessionTime),
      field("trial_ms", &Event::trialTime),
      field("peg", &Event::peg),
      field("from_peg", &Event::from),
      field("piece", &Event::piece),
      field("violation", &Event::violation),
      field("outcome", &Event::outcome),
      field("status", &Event::status),
      field("screen", &Event::screen),
      field("reason", &Event::reason),
      field("device", &RawInput::device),
      field("stamp_ms", &RawInput::stamp),
      field("handled_us", &RawInput::handled),
      field("x", &RawInput::x),
      field("y", &RawInput::y),
      field("width", &Event::width),
      field("height", &Event::height),
      field("amount", &Event::amount),
      field("method", &RawInput::method),
  };
  return fields;
}

std::string problemText(const Problem& problem) {
  return fmt::format("{};{};{}", problem.puzzle.text(), problem.start.text(), problem.goal.text());
}

std::shared_ptr<const Problem> parseProblemText(std::string_view text) {
  const std::size_t first = text.find(';');
  const std::size_t second = text.rfind(';');
  if (first == second) {
    throw Error("{} is not a problem", inQuotes(text));
  }
  return std::make_shared<const Problem>(Problem{Puzzle::parse(text.substr(0, first)),
                                                 Position::parse(text.substr(first + 1, second - first - 1)),
                                                 Position::parse(text.substr(second + 1))});
}

}  // namespace towerlab
