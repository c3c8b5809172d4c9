#pragma once

#include "stats/assessment.h"

namespace towerlab::test {

/// A valid session of twelve trials, with only these scores.
inline Assessment tested(int number, std::optional<double> age, const std::map<std::string, double>& scores,
                         int visit = 1) {
  Assessment session{
      .uuid = fmt::format("session {} of {}", visit, number),
      .participant = {.uuid = fmt::format("person {}", number), .code = std::to_string(number)},
      .visit = visit,
      .ageYears = age,
      .family = "f",
      .input = "touch",
      .trials = 12,
      .maxTrialCount = 12};
  for (const NormedMeasure& measure : normedMeasures()) {
    const auto found = scores.find(measure.name);
    session.scores.push_back(found == scores.end() ? std::nullopt : std::optional(found->second));
  }
  return session;
}

}  // namespace towerlab::test
