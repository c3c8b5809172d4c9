#pragma once

#include "stats/sample.h"

namespace towerlab {

constexpr std::size_t maxPredictors = 3;
constexpr int maxSampleSize = 1'000'000;

/// What a sample says that a score should be: with no predictors, just its mean and SD.
struct LinearModel {
  struct Predictor {
    double mean = 0;
    double slope = 0;
    /// With each predictor, itself included.
    std::vector<double> covariances;
  };

  int n = 0;
  double mean = 0;
  /// Of the residuals, with the model's degrees of freedom.
  double sd = 0;
  std::vector<Predictor> predictors;

  int df() const { return n - 1 - static_cast<int>(predictors.size()); }
  /// Throws, saying why, if nobody could be compared with it.
  void check() const;
  double predict(const std::vector<double>& values) const;
  /// The variance of that prediction, as a share of the residuals'.
  double leverage(const std::vector<double>& values) const;
};

/// By least squares. Throws as check() does.
LinearModel fitModel(const Sample& scores, const std::vector<Sample>& predictors = {});

/// What fitModel() would have given without one of its cases. Throws as check() does.
LinearModel withoutCase(const LinearModel& model, double score, const std::vector<double>& predictors = {});

/// The normal curve on the log scale that has this mean and SD on the raw one.
LinearModel logNormalOf(const LinearModel& raw);

/// From a published table's figures for one predictor. `whole` is the model with none.
LinearModel withPredictor(const LinearModel& whole, double predictorMean, double predictorSd, double r);

}  // namespace towerlab
