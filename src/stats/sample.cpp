#include "stats/sample.h"

#include <algorithm>
#include <cmath>

namespace towerlab {

double covarianceOf(const Sample& one, const Sample& other) {
  const double oneMean = meanOf(one);
  const double otherMean = meanOf(other);
  double sum = 0;
  for (std::size_t i = 0; i < one.size(); ++i) {
    sum += (one[i] - oneMean) * (other[i] - otherMean);
  }
  return sum / static_cast<double>(one.size() - 1);
}

double varianceOf(const Sample& sample) { return covarianceOf(sample, sample); }

double sdOf(const Sample& sample) { return std::sqrt(varianceOf(sample)); }

bool varies(const Sample& sample) {
  return sample.size() > 1 && sdOf(sample) > 1e-9 * (1 + std::abs(meanOf(sample)));
}

double differenceBeyondRounding(double one, double other) {
  return std::abs(one - other) > 1e-11 * std::abs(one) ? one - other : 0;
}

double meanWithout(double mean, int n, double value) { return mean - ((value - mean) / (n - 1)); }

double covarianceWithout(double covariance, int n, double oneOffset, double otherOffset) {
  return differenceBeyondRounding(covariance * (n - 1), oneOffset * otherOffset * n / (n - 1)) / (n - 2);
}

Estimate meanWithInterval(const Sample& sample) {
  const double mean = meanOf(sample);
  if (sample.size() < 2) {
    return {mean};
  }
  const auto n = static_cast<double>(sample.size());
  const double margin = studentQuantile(1 - intervalTail, n - 1) * sdOf(sample) / std::sqrt(n);
  return {mean, Interval{mean - margin, mean + margin}};
}

std::optional<Estimate> correlationOf(const Sample& one, const Sample& other) {
  if (!varies(one) || !varies(other)) {
    return std::nullopt;
  }
  const double r = std::clamp(covarianceOf(one, other) / (sdOf(one) * sdOf(other)), -1.0, 1.0);
  if (one.size() < 4) {
    return Estimate{r};
  }
  const double margin = normalQuantile(1 - intervalTail) / std::sqrt(static_cast<double>(one.size() - 3));
  return Estimate{r, Interval{std::tanh(std::atanh(r) - margin), std::tanh(std::atanh(r) + margin)}};
}

}  // namespace towerlab
