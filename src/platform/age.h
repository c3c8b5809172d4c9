#pragma once

#include <optional>
#include <string>

namespace towerlab {

/// In years, rounded down to a tenth. Both dates are ISO 8601; empty if either is not known, or they are out
/// of order.
std::optional<double> ageOn(const std::string& date, const std::string& birthDate);

}  // namespace towerlab
