#pragma once

#include <optional>

#include "stats/distributions.h"

namespace towerlab {

struct Estimate {
  double value = 0;
  std::optional<Interval> interval;
};

/// These divide by n - 1, and need two values or more.
double covarianceOf(const Sample& one, const Sample& other);
double varianceOf(const Sample& sample);
double sdOf(const Sample& sample);
/// Beyond the noise of rounding.
bool varies(const Sample& sample);

/// Exactly 0 where the two differ only by the noise of rounding.
double differenceBeyondRounding(double one, double other);
/// These give a figure of `n` cases as it would be without one. An offset is that case less the mean of all.
double meanWithout(double mean, int n, double value);
double covarianceWithout(double covariance, int n, double oneOffset, double otherOffset);

/// The interval needs two values.
Estimate meanWithInterval(const Sample& sample);
/// Pearson's, with Fisher's interval from four pairs on. Empty unless both vary.
std::optional<Estimate> correlationOf(const Sample& one, const Sample& other);

}  // namespace towerlab
