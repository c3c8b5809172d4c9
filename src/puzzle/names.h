#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "errors/error.h"

namespace towerlab {

/// An enumeration with a `namesOf(Enum)` beside it, which lists its names in the order of its values.
/// Files hold the names and the database holds the values, so both lists only ever grow at the end.
template <class Enum>
concept Named = requires(Enum value) { namesOf(value); };

template <class... Texts>
constexpr std::array<std::string_view, sizeof...(Texts)> nameList(Texts... texts) {
  return {texts...};
}

template <Named Enum>
constexpr std::string_view nameOf(Enum value) {
  return namesOf(value).at(static_cast<std::size_t>(value));
}

template <Named Enum>
constexpr std::optional<Enum> findNamed(std::string_view name) {
  constexpr auto names = namesOf(Enum{});
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (names[i] == name) {
      return static_cast<Enum>(i);
    }
  }
  return std::nullopt;
}

template <Named Enum>
Enum parseNamed(std::string_view name) {
  if (const auto value = findNamed<Enum>(name)) {
    return *value;
  }
  std::string choices;
  for (const std::string_view choice : namesOf(Enum{})) {
    choices.append(choices.empty() ? "" : ", ").append(choice);
  }
  throw Error("{} is not one of {}", inQuotes(name), choices);
}

}  // namespace towerlab
