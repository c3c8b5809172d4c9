#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "errors/error.h"
#include "puzzle/names.h"

// Strict reading of JSON, with messages that a person can act on.

namespace towerlab {

using Json = nlohmann::json;
using OrderedJson = nlohmann::ordered_json;

constexpr int maxJsonDepth = 32;

/// Refuses a key that stands twice in one object, since one of the two would be lost without a word.
Json parseJson(std::string_view text);

std::string asText(const Json& value);
bool asBool(const Json& value);
std::int64_t asInteger(const Json& value, std::int64_t least, std::int64_t most);
double asNumber(const Json& value, double least, double most);
/// Returns `value`, once it is known to be a list.
const Json& asList(const Json& value);

template <Named Enum>
Enum asNamed(const Json& value) {
  return parseNamed<Enum>(asText(value));
}

/// Reads an object key by key, and remembers the keys asked for so that it can refuse all others.
class ObjectReader {
 public:
  explicit ObjectReader(const Json& object);

  /// Null if the key is absent.
  const Json* find(std::string_view key);

  /// `convert` applied to the key's value; empty if the key is absent or null.
  template <class Convert>
  auto optional(std::string_view key, const Convert& convert) {
    const Json* value = findValue(key);
    using Result = std::optional<std::remove_cvref_t<decltype(convert(*value))>>;
    return value == nullptr ? Result() : within(inQuotes(key), [&] { return Result(convert(*value)); });
  }

  template <class Convert>
  decltype(auto) required(std::string_view key, const Convert& convert) {
    const Json& value = require(key);
    return within(inQuotes(key), [&]() -> decltype(auto) { return convert(value); });
  }

  const Json& require(std::string_view key);

  /// Reads "format", and throws if it is past `newest`.
  void checkFormat(int newest);

  /// Throws for a key that was never asked for, and suggests the nearest that was.
  void refuseOtherKeys() const;

 private:
  const Json* findValue(std::string_view key);

  const Json* object_;
  std::vector<std::string_view> known_;
};

/// A converter for ObjectReader.
inline auto wholeNumber(int least, int most) {
  return [=](const Json& value) { return static_cast<int>(asInteger(value, least, most)); };
}

/// The items of a list that must not be empty.
std::vector<const Json*> asItems(const Json& value);

/// A converter for ObjectReader.
template <class Convert>
auto nonEmptyListOf(Convert convert) {
  return [convert](const Json& value) {
    std::vector<decltype(convert(value))> items;
    for (const Json* item : asItems(value)) {
      items.push_back(convert(*item));
    }
    return items;
  };
}

/// For labels that people as often write as numbers.
std::string asLabel(const Json& value);

/// Any whole number that JSON holds exactly.
std::int64_t asExactInteger(const Json& value);

OrderedJson textOrNull(const std::string& text);

template <class Convert>
auto listOf(Convert convert) {
  // `auto`, because Json is not complete here.
  return [convert](const auto& list) {
    std::vector<decltype(convert(list))> items;
    for (const Json& item : asList(list)) {
      items.push_back(within(fmt::format("entry {}", items.size() + 1), [&] { return convert(item); }));
    }
    return items;
  };
}

}  // namespace towerlab
