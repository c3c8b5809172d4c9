#include <cmath>
#include <numbers>

#include "protocol/generator/seeded_random.h"
#include "stats/change/reliable_change.h"
#include "stats/reliability/reliability.h"
#include "stats/single_case.h"
#include "support/sessions.h"

// Unless a test says otherwise, its expected values were computed in R from the published formulas.

namespace towerlab::test {
namespace {

class NormalDraws {
 public:
  double next() { return std::sqrt(-2 * std::log(uniform())) * std::cos(2 * std::numbers::pi * uniform()); }
  Sample take(int count) {
    Sample sample(count);
    std::ranges::generate(sample, [this] { return next(); });
    return sample;
  }

 private:
  double uniform() { return (static_cast<double>(random_.below(1U << 30U)) + 0.5) / (1U << 30U); }
  SeededRandom random_{{2026}};
};

TEST(SingleCase, CrawfordAndHowell) {
  const Standing near = compareWithModel(-2, {15, 0, 1});
  EXPECT_NEAR(near.test->t, -1.9364916731, 1e-9);
  EXPECT_EQ(near.test->df, 14);
  EXPECT_NEAR(near.pOneTailed(), 0.0366292217, 1e-9);
  EXPECT_NEAR(near.percentile, 3.66292217, 1e-7);
  EXPECT_NEAR(near.interval.low, 0.19933320, 1e-7);
  EXPECT_NEAR(near.interval.high, 13.61407674, 1e-6);
  const Standing far = compareWithModel(3, {200, 0, 1}).reversed();
  EXPECT_NEAR(far.interval.low, 0.04426416, 1e-8);
  EXPECT_NEAR(far.interval.high, 0.37512463, 1e-7);
  EXPECT_EQ(far.test->z, -3);
}

TEST(SingleCase, RegressionFromAPublishedTable) {
  const Standing standing = compareWithModel(41, withPredictor({160, 41.3, 13.2}, 63.8, 8.42, -0.58), {26});
  EXPECT_NEAR(standing.test->predicted, 75.67016627, 1e-7);
  EXPECT_NEAR(standing.test->standardError, 11.48187712, 1e-7);
  EXPECT_NEAR(standing.test->t, -3.01955559, 1e-7);
  EXPECT_EQ(standing.test->df, 158);
}

TEST(SingleCase, AnyScoreInAnySampleGetsAnOrderedInterval) {
  for (const int n : {2, 3, 5, 100, 10'000, maxSampleSize}) {
    for (const double z : {-1e9, -300.0, -8.0, -1.0, 0.0, 1e-12, 2.5, 40.0}) {
      const Standing standing = compareWithModel(z, {n, 0, 1});
      EXPECT_TRUE(standing.interval.low >= 0 && standing.interval.low <= standing.interval.high &&
                  standing.interval.high <= 100)
          << n << " " << z;
      EXPECT_NEAR(standing.interval.low, 100 - compareWithModel(-z, {n, 0, 1}).interval.high, 1e-6);
    }
  }
}

TEST(SingleCase, AnObservedPercentileHasClopperAndPearsonsLimits) {
  // binom.test(1, 20) and binom.test(4, 20).
  const Standing standing = compareWithFrequencies(1, {{0, 16}, {1, 3}, {4, 1}}).reversed();
  EXPECT_NEAR(standing.percentile, 100 * 3.0 / 21, 1e-9);
  EXPECT_NEAR(standing.interval.low, 0.1265089, 1e-6);
  EXPECT_NEAR(standing.interval.high, 43.66140, 1e-4);
  EXPECT_NEAR(standing.pLow, 5.0 / 21, 1e-9);
}

TEST(SingleCase, LabelsAndStandardScores) {
  std::string labels;
  for (const double percentile : {1.4, 1.5, 8.4, 8.5, 24.0, 25.0, 74.0, 75.0, 90.0, 91.0, 97.0, 98.0}) {
    labels += std::to_string(static_cast<int>(labelOf(percentile)));
  }
  EXPECT_EQ(labels, "011223344556");
  EXPECT_EQ(nameOf(labelOf(5)), "below average");
  EXPECT_EQ(tScoreOf(-1.5), 35);
  EXPECT_THAT((std::array{scaledScoreOf(-9), scaledScoreOf(-1), scaledScoreOf(9)}), ElementsAre(1, 7, 19));
}

TEST(SingleCase, WhatCannotBeComparedSaysWhy) {
  EXPECT_THAT(errorOf([] { compareWithModel(1, {10, 5, 0}); }), HasSubstr("the SD is 0"));
  EXPECT_THAT(errorOf([] { compareWithModel(1, {1, 5, 1}); }), HasSubstr("a sample of 1"));
  EXPECT_THAT(errorOf([] { fitModel({1, 2, 4, 3}, {{7, 7, 7, 7}}); }), HasSubstr("the same for everybody"));
  EXPECT_THAT(errorOf([] { fitModel({1, 2, 4, 3}, {{1, 2, 3, 5}, {2, 4, 6, 10}}); }),
              HasSubstr("follows from the others"));
  EXPECT_THAT(errorOf([] { reliableChange(1, 2, {1, 0, 1, 1}); }), HasSubstr("between -1 and 1"));
  EXPECT_FALSE(cronbachsAlpha({{1, 1, 1}, {0, 0, 0}}));
  EXPECT_FALSE(intraclassOf({1, 1, 1}, {1, 1, 1}));
}

TEST(ReliableChange, TheThreeIndexes) {
  const ReliableChange change = reliableChange(100, 120, {0.76, 6, 10, 8});
  EXPECT_NEAR(change.jacobsonTruax, 2.88675135, 1e-8);
  EXPECT_NEAR(change.chelune, 2.02072594, 1e-8);
  EXPECT_NEAR(change.iverson, 2.23151850, 1e-8);
  EXPECT_NEAR(change.interval.low, 14 - (1.959964 * 14 / 2.23151850), 1e-5);
  EXPECT_LT(reliableChange(100, 120, {0.76, 6, 10, 8, 8}).interval.low, 0);
}

TEST(ReliableChange, ALowFirstScoreIsExpectedToRise) {
  RetestFigures retest{0.6, 0, 10, 10};
  EXPECT_FALSE(expectedAfter(70, retest));
  retest.firstMean = 100;
  const Expectation expected = expectedAfter(70, retest).value();
  EXPECT_NEAR(expected.score, 82, 1e-9);
  EXPECT_NEAR(expected.interval.high, 82 + 15.68, 5e-3);
  EXPECT_TRUE(expected.holds(88));
  EXPECT_FALSE(expected.holds(62));
}

TEST(ReliableChange, WithNItIsTheRegressionsPredictionInterval) {
  // predict(lm(y ~ x), data.frame(x = 6), interval = "prediction").
  const Expectation expected =
      expectedAfter(6, retestFiguresOf({12, 15, 9, 20, 17, 11, 14, 18}, {14, 15, 13, 21, 16, 10, 18, 22}))
          .value();
  EXPECT_NEAR(expected.score, 8.36224490, 1e-7);
  EXPECT_NEAR(expected.interval.low, 0.51490186, 1e-7);
  EXPECT_NEAR(expected.interval.high, 16.20958794, 1e-7);
}

class HealthyCases : public testing::TestWithParam<int> {
 protected:
  /// Within 3.3 standard errors.
  static void expectRate(int cases, double rate, const std::function<bool()>& trial) {
    int hits = 0;
    for (int i = 0; i < cases; ++i) {
      hits += trial() ? 1 : 0;
    }
    EXPECT_NEAR(1.0 * hits / cases, rate, 3.3 * std::sqrt(rate * (1 - rate) / cases));
    std::cout << "n " << GetParam() << ": " << 100.0 * hits / cases << "% of " << cases << '\n';
  }

  /// With a score of twice the covariate plus a normal error, or with no covariate. Gives the true percentile
  /// too.
  std::pair<Standing, double> drawCase(bool hasCovariate) {
    const Sample ages = draws.take(GetParam());
    Sample scores = draws.take(GetParam());
    const double slope = hasCovariate ? 2 : 0;
    std::ranges::transform(scores, ages, scores.begin(),
                           [&](double error, double age) { return error + (slope * age); });
    const double age = draws.next();
    const double error = draws.next();
    return {compareWithModel(error + (slope * age),
                             fitModel(scores, std::vector<Sample>(hasCovariate ? 1 : 0, ages)), {age}),
            100 * normalCdf(error)};
  }

  NormalDraws draws;
};
INSTANTIATE_TEST_SUITE_P(Samples, HealthyCases, testing::Values(5, 20, 100));

TEST_P(HealthyCases, FiveInAHundredAreFlaggedAndNinetyFiveCovered) {
  constexpr int cases = 2000;
  for (const bool hasCovariate : {false, true}) {
    std::vector<std::pair<Standing, double>> drawn(cases);
    std::ranges::generate(drawn, [&] { return drawCase(hasCovariate); });
    expectRate(cases, 0.05, [each = drawn.begin()]() mutable { return each++->first.pLow < 0.05; });
    expectRate(cases, 0.95, [each = drawn.begin()]() mutable {
      const auto& [standing, truth] = *each++;
      return standing.interval.low <= truth && truth <= standing.interval.high;
    });
  }
}

TEST_P(HealthyCases, FiveInAHundredSeemToChange) {
  const auto retested = [this](double first) {
    return 0.5 + (0.7 * first) + (std::sqrt(0.51) * draws.next());
  };
  // The rate must hold for those who began far below the mean as well as for everybody.
  for (const bool beganLow : {false, true}) {
    expectRate(2000, 0.05, [&] {
      const Sample first = draws.take(GetParam());
      Sample second = first;
      std::ranges::transform(first, second.begin(), retested);
      const double score = beganLow ? -3 : draws.next();
      return !expectedAfter(score, retestFiguresOf(first, second))->holds(retested(score));
    });
  }
}

}  // namespace
}  // namespace towerlab::test
