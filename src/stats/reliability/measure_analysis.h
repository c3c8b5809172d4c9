#pragma once

#include "stats/reliability/reliability.h"
#include "stats/study.h"

namespace towerlab {

/// One session measure in a study. On a log scale, all but the groups' scores are of the logs.
struct MeasureAnalysis {
  struct Group {
    /// Empty for those who are in none.
    std::string name;
    Sample scores;
    Estimate mean;
    std::optional<double> sd;
    /// This group less the first.
    std::optional<Contrast> contrast;
  };
  struct Retest {
    int n = 0;
    std::optional<Estimate> r;
    std::optional<Intraclass> icc;
    Estimate gain;
  };

  const NormedMeasure* measure = nullptr;
  /// The largest first.
  std::vector<Group> groups;
  /// It takes three people with two sessions.
  std::optional<Retest> retest;
};

/// Of each measure that anybody has.
std::vector<MeasureAnalysis> analyseMeasures(const Study& study);

}  // namespace towerlab
