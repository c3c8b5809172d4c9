#pragma once

#include "stats/norms/norm_set.h"

namespace towerlab {

enum class Verdict { NoReliableChange, Improved, Declined, Rose, Fell };
constexpr auto namesOf(Verdict /*tag*/) {
  return nameList("no reliable change", "improved", "declined", "rose", "fell");
}

struct MeasureChange {
  const NormedMeasure* measure = nullptr;
  double first = 0;
  double second = 0;
  /// These two are empty without retest figures. On a log scale, the change is the log of a ratio.
  std::optional<RetestFigures> retest;
  std::optional<ReliableChange> change;
  Scale scale = Scale::Raw;
  /// In the measure's own unit, and within what the score can be. Empty too without a first mean.
  std::optional<Expectation> expected;

  std::optional<Verdict> verdict() const;
};

/// From one session of a participant's to a later one.
struct SessionChange {
  std::optional<double> days;
  /// Without norms, the last says so.
  std::vector<std::string> warnings;
  std::vector<MeasureChange> measures;
};

/// `norms` come from withoutPerson(), or are null. Throws unless both sessions are valid, and of the same
/// test.
SessionChange changeBetween(const Assessment& first, const Assessment& second, const NormSet* norms);

/// Of `sets`, the first that can give a verdict; failing that, the first whose retest figures apply, or null.
const NormSet* retestNormsFor(const Assessment& first, const Assessment& second,
                              std::span<const NormSet> sets);

}  // namespace towerlab
