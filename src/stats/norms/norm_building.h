#pragma once

#include "stats/norms/norm_set.h"
#include "stats/study.h"

namespace towerlab {

struct NormRecipe {
  /// Both are made up if they are empty.
  std::string title;
  std::string sample;
  /// The first age of each band. The last band ends with the oldest person.
  std::vector<int> bandStarts;
  /// For a regression, which cannot go with bands.
  std::vector<Covariate> covariates;
};

struct BuiltNorms {
  NormSet norms;
  std::vector<std::string> warnings;
};

/// Throws if too few people have what the recipe needs.
BuiltNorms buildNorms(Study study, const NormRecipe& recipe);

/// One line of a published table, in the measure's own unit.
struct PublishedRow {
  const NormedMeasure* measure = nullptr;
  std::optional<int> ageFrom;
  std::optional<int> ageTo;
  std::optional<int> n;
  std::optional<double> mean;
  std::optional<double> sd;
  std::optional<double> retestR;
  std::optional<double> retestGain;
  std::optional<double> retestDays;
  std::optional<int> retestN;
  /// The first defaults to `sd`, and the second to the first.
  std::optional<double> retestFirstSd;
  std::optional<double> retestSecondSd;
  /// Without it, the mean of the row that fits a person is used.
  std::optional<double> retestFirstMean;
};

/// Throws if the row is incomplete, or the set would be invalid with it.
void addPublishedRow(NormSet& norms, const PublishedRow& row);

}  // namespace towerlab
