#pragma once

#include "stats/sample.h"

namespace towerlab {

constexpr double poorRetestR = 0.6;

/// How a reference group's scores changed between two sessions.
struct RetestFigures {
  double r = 0;
  /// The mean of the second scores less that of the first.
  double gain = 0;
  double firstSd = 0;
  double secondSd = 0;
  std::optional<int> n;
  /// The median.
  std::optional<double> daysBetween;
  std::optional<double> firstMean;

  /// Throws, saying why, if no change could be judged by them.
  void check() const;
};

/// Throws as check() does.
RetestFigures retestFiguresOf(const Sample& first, const Sample& second);

/// The figures of the scores' logs, if the scores are log-normal. Empty without the first mean, or if no
/// log-normal scores have these figures.
std::optional<RetestFigures> logNormalOf(const RetestFigures& raw);

/// The second score that a first one predicts, and where 95% of second scores fall.
struct Expectation {
  double score = 0;
  Interval interval;

  bool holds(double second) const { return second >= interval.low && second <= interval.high; }
};

/// By the regression of the second score on the first. Empty without the first mean.
std::optional<Expectation> expectedAfter(double first, const RetestFigures& retest);

/// The indices, which take everybody to gain alike, and so decide nothing.
struct ReliableChange {
  double jacobsonTruax = 0;
  double chelune = 0;
  double iverson = 0;
  /// The difference less the gain.
  double beyondPractice = 0;
  Interval interval;
};

ReliableChange reliableChange(double first, double second, const RetestFigures& retest);

}  // namespace towerlab
