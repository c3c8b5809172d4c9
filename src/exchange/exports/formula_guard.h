#pragma once

#include <algorithm>
#include <string_view>

namespace towerlab {

/// Whether a CSV cell needs a leading `'` to stay text in a spreadsheet. Text that already looks guarded gets
/// one more, so that taking one off always gives back what was typed.
constexpr bool needsFormulaGuard(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of('\''), text.size()));
  return !text.empty() && std::string_view("=+-@\t\r").find(text.front()) != std::string_view::npos;
}

constexpr std::string_view withoutFormulaGuard(std::string_view text) {
  return text.starts_with('\'') && needsFormulaGuard(text) ? text.substr(1) : text;
}

}  // namespace towerlab
