#pragma once

#include <vector>

// All that comes from Boost.Math, which is too slow to compile in more than one file.

namespace towerlab {

using Sample = std::vector<double>;

double meanOf(const Sample& sample);
double medianOf(Sample sample);

/// Always a 95% one, with 2.5% on each side.
struct Interval {
  double low = 0;
  double high = 0;
};

constexpr double intervalTail = 0.025;

double normalCdf(double z);
double normalQuantile(double probability);
double studentCdf(double t, double df);
double studentQuantile(double probability, double df);
double fisherQuantile(double probability, double dfAbove, double dfBelow);

/// The noncentralities under which `t` lies at the 97.5th and the 2.5th percentile.
Interval noncentralityInterval(double t, double df);

/// Clopper and Pearson's limits for a share, when between `least` and `most` of `n` were seen to have it.
Interval shareInterval(int least, int most, int n);

}  // namespace towerlab
