#pragma once

#include <optional>
#include <string>

namespace towerlab {

/// In years, rounded down to a tenth. Both dates are ISO 8601; empty if either is not known, or they are out
/// of order.
std::optional<double> ageOn(const std::string& date, const std::string& birthDate);

/// An age that a list gives once is that at the person's first dated session, and grows by each whole year
/// since.
double listedAgeOn(const std::string& date, double listedAge, const std::string& firstDate);

}  // namespace towerlab
