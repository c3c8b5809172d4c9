#include "stats/single_case.h"

#include <algorithm>
#include <cmath>

#include "errors/error.h"

namespace towerlab {
namespace {

constexpr double scoreRounding = 1e-9;

bool isLow(ScoreLabel label) {
  return label == ScoreLabel::ExceptionallyLow || label == ScoreLabel::BelowAverage ||
         label == ScoreLabel::LowAverage;
}

}  // namespace

Standing Standing::reversed() const {
  Standing other{n, 100 - percentile, {100 - interval.high, 100 - interval.low}, pHigh, pLow, test};
  if (test) {
    other.test->z = 0 - test->z;
    other.test->t = 0 - test->t;
  }
  return other;
}

Standing compareWithModel(double score, const LinearModel& model, const std::vector<double>& predictors) {
  model.check();
  const double leverage = model.leverage(predictors);
  Standing::Test test{.predicted = model.predict(predictors),
                      .standardError = model.sd * std::sqrt(1 + leverage),
                      .df = model.df()};
  test.z = (score - test.predicted) / model.sd;
  test.t = (score - test.predicted) / test.standardError;
  if (!std::isfinite(test.z)) {
    throw Error("the score is too many SDs from the mean to be a number");
  }
  const double spread = std::sqrt(leverage);
  const Interval deltas = noncentralityInterval(test.z / spread, test.df);
  const double pLow = studentCdf(test.t, test.df);
  return {model.n,
          100 * pLow,
          {100 * normalCdf(deltas.low * spread), 100 * normalCdf(deltas.high * spread)},
          pLow,
          studentCdf(-test.t, test.df),
          test};
}

Frequencies withoutScore(Frequencies frequencies, double score) {
  const auto found =
      frequencies.contains(score) ? frequencies.find(score) : frequencies.lower_bound(score - scoreRounding);
  if (found == frequencies.end() || found->first > score + scoreRounding) {
    throw Error("nobody in the sample has the score {}", score);
  }
  if (--found->second == 0) {
    frequencies.erase(found);
  }
  return frequencies;
}

Standing compareWithFrequencies(double score, const Frequencies& frequencies) {
  int n = 0;
  int below = 0;
  int atMost = 0;
  for (const auto& [value, people] : frequencies) {
    n += people;
    below += value < score - scoreRounding ? people : 0;
    atMost += value <= score + scoreRounding ? people : 0;
  }
  const Interval shares = shareInterval(below, atMost, n);
  // The person is counted too, so that a small sample cannot claim a percentile of 0 or 100.
  const double all = n + 1;
  return {n,
          50 * (below + atMost + 1) / all,
          {100 * shares.low, 100 * shares.high},
          (atMost + 1) / all,
          (all - below) / all};
}

double tScoreOf(double z) { return 50 + (10 * z); }

int scaledScoreOf(double z) { return static_cast<int>(std::round(std::clamp(10 + (3 * z), 1.0, 19.0))); }

ScoreLabel labelOf(double percentile) {
  using enum ScoreLabel;
  for (const auto& [lowest, label] : {std::pair(98, ExceptionallyHigh),
                                      {91, AboveAverage},
                                      {75, HighAverage},
                                      {25, Average},
                                      {9, LowAverage},
                                      {2, BelowAverage}}) {
    if (std::lround(percentile) >= lowest) {
      return label;
    }
  }
  return ExceptionallyLow;
}

ScoreLabel piledUpLabelOf(double percentile) {
  const ScoreLabel label = labelOf(percentile);
  return isLow(label) ? label : ScoreLabel::WithinNormalExpectations;
}

}  // namespace towerlab
