#include "stats/change/reliable_change.h"

#include <cmath>

#include "errors/error.h"
#include "stats/linear_model.h"

namespace towerlab {

void RetestFigures::check() const {
  if (n && *n < 3) {
    throw Error("a retest sample of {} gives no correlation; it takes at least 3", *n);
  }
  if (firstSd <= 0 || secondSd <= 0) {
    throw Error("an SD of {} leaves nothing to judge a change by; it must be above 0",
                std::min(firstSd, secondSd));
  }
  if (std::abs(r) >= 1 - 1e-9) {
    throw Error("the retest correlation is {:.3g}, but must lie between -1 and 1", r);
  }
}

RetestFigures retestFiguresOf(const Sample& first, const Sample& second) {
  const std::optional<Estimate> r = correlationOf(first, second);
  if (!r) {
    throw Error("everybody had the same score in one of the two sessions");
  }
  const RetestFigures figures{r->value,     meanOf(second) - meanOf(first), sdOf(first),
                              sdOf(second), static_cast<int>(first.size()), std::nullopt,
                              meanOf(first)};
  figures.check();
  return figures;
}

std::optional<RetestFigures> logNormalOf(const RetestFigures& raw) {
  if (!raw.firstMean || *raw.firstMean <= 0 || *raw.firstMean + raw.gain <= 0) {
    return std::nullopt;
  }
  const LinearModel rawFirst{.mean = *raw.firstMean, .sd = raw.firstSd};
  const LinearModel rawSecond{.mean = *raw.firstMean + raw.gain, .sd = raw.secondSd};
  const LinearModel first = logNormalOf(rawFirst);
  const LinearModel second = logNormalOf(rawSecond);
  const double r = std::log1p(raw.r * raw.firstSd * raw.secondSd / (rawFirst.mean * rawSecond.mean)) /
                   (first.sd * second.sd);
  if (!std::isfinite(r) || std::abs(r) > 1 - 1e-6) {
    return std::nullopt;
  }
  return RetestFigures{r, second.mean - first.mean, first.sd, second.sd, raw.n, raw.daysBetween, first.mean};
}

std::optional<Expectation> expectedAfter(double first, const RetestFigures& retest) {
  retest.check();
  if (!retest.firstMean) {
    return std::nullopt;
  }
  const double z = (first - *retest.firstMean) / retest.firstSd;
  const double score = *retest.firstMean + retest.gain + (retest.r * retest.secondSd * z);
  double margin = retest.secondSd * std::sqrt(1 - (retest.r * retest.r));
  if (retest.n) {
    const double n = *retest.n;
    margin *= studentQuantile(1 - intervalTail, n - 2) * std::sqrt((n - 1) / (n - 2)) *
              std::sqrt(1 + (1 / n) + (z * z / (n - 1)));
  } else {
    margin *= normalQuantile(1 - intervalTail);
  }
  return Expectation{score, {score - margin, score + margin}};
}

ReliableChange reliableChange(double first, double second, const RetestFigures& retest) {
  retest.check();
  const double beyondPractice = second - first - retest.gain;
  const double plainError = retest.firstSd * std::sqrt(2 * (1 - retest.r));
  const double error = std::hypot(retest.firstSd, retest.secondSd) * std::sqrt(1 - retest.r);
  // Iverson's error understates the SD of a small sample's differences, and the gain is an estimate too.
  const double ofDifferences = std::hypot(retest.firstSd - retest.secondSd,
                                          std::sqrt(2 * retest.firstSd * retest.secondSd * (1 - retest.r)));
  const double margin = retest.n ? ofDifferences * studentQuantile(1 - intervalTail, *retest.n - 1) *
                                       std::sqrt(1 + (1.0 / *retest.n))
                                 : error * normalQuantile(1 - intervalTail);
  return {(second - first) / plainError,
          beyondPractice / plainError,
          beyondPractice / error,
          beyondPractice,
          {beyondPractice - margin, beyondPractice + margin}};
}

}  // namespace towerlab
