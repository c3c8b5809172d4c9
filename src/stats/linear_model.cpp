#include "stats/linear_model.h"

#include <boost/qvm/mat.hpp>
#include <boost/qvm/mat_operations.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "errors/error.h"

namespace towerlab {
namespace {

/// Solves the predictors' covariances for `products`.
std::vector<double> solveCovariances(const std::vector<LinearModel::Predictor>& predictors,
                                     const std::vector<double>& products) {
  boost::qvm::mat<double, maxPredictors, maxPredictors> matrix{};
  boost::qvm::set_identity(matrix);
  double ifUnrelated = 1;
  for (std::size_t row = 0; row < predictors.size(); ++row) {
    std::ranges::copy(predictors[row].covariances, matrix.a[row]);
    ifUnrelated *= matrix.a[row][row];
    for (std::size_t column = 0; column <= row; ++column) {
      const double most = std::sqrt(std::abs(matrix.a[row][row] * matrix.a[column][column])) * (1 + 1e-9);
      if (matrix.a[row][row] < 0 || std::abs(matrix.a[row][column]) > most ||
          std::abs(matrix.a[row][column] - matrix.a[column][row]) > 1e-6 * most) {
        throw Error("no sample could have these covariances");
      }
    }
  }
  if (ifUnrelated <= 0 || boost::qvm::determinant(matrix) < 1e-8 * ifUnrelated) {
    throw Error("a covariate is the same for everybody, or follows from the others");
  }
  const auto inverse = boost::qvm::inverse(matrix);
  std::vector<double> solution(products.size());
  for (std::size_t row = 0; row < solution.size(); ++row) {
    solution[row] = std::inner_product(products.begin(), products.end(), inverse.a[row], 0.0);
  }
  return solution;
}

void checkSize(const LinearModel& model) {
  if (model.df() < 1) {
    throw Error("a sample of {} says nothing of how people differ; it takes at least {}", model.n,
                model.predictors.size() + 2);
  }
  if (model.n > maxSampleSize) {
    throw Error("a sample of {} is past the limit of {}", model.n, maxSampleSize);
  }
}

}  // namespace

void LinearModel::check() const {
  checkSize(*this);
  if (sd <= 1e-9 * std::abs(mean)) {
    throw Error("the SD is {:.3g}, but a score can be placed only among scores that differ", sd < 0 ? sd : 0);
  }
  solveCovariances(predictors, {});
}

double LinearModel::predict(const std::vector<double>& values) const {
  double score = mean;
  for (std::size_t i = 0; i < predictors.size(); ++i) {
    score += predictors[i].slope * (values.at(i) - predictors[i].mean);
  }
  return score;
}

double LinearModel::leverage(const std::vector<double>& values) const {
  std::vector<double> offsets(predictors.size());
  for (std::size_t i = 0; i < predictors.size(); ++i) {
    offsets[i] = values.at(i) - predictors[i].mean;
  }
  const double distance =
      std::inner_product(offsets.begin(), offsets.end(), solveCovariances(predictors, offsets).begin(), 0.0);
  return (1.0 / n) + (std::max(distance, 0.0) / (n - 1));
}

LinearModel fitModel(const Sample& scores, const std::vector<Sample>& predictors) {
  LinearModel model{.n = static_cast<int>(scores.size()),
                    .predictors = std::vector<LinearModel::Predictor>(predictors.size())};
  checkSize(model);
  model.mean = meanOf(scores);
  std::vector<double> withScore(predictors.size());
  for (std::size_t i = 0; i < predictors.size(); ++i) {
    model.predictors[i].mean = meanOf(predictors[i]);
    for (const Sample& other : predictors) {
      model.predictors[i].covariances.push_back(covarianceOf(predictors[i], other));
    }
    withScore[i] = covarianceOf(predictors[i], scores);
  }
  const std::vector<double> slopes = solveCovariances(model.predictors, withScore);
  Sample residuals = scores;
  for (std::size_t i = 0; i < predictors.size(); ++i) {
    model.predictors[i].slope = slopes[i];
    std::ranges::transform(residuals, predictors[i], residuals.begin(),
                           [&](double left, double value) { return left - (slopes[i] * value); });
  }
  model.sd = std::sqrt(varianceOf(residuals) * (model.n - 1) / model.df());
  model.check();
  return model;
}

LinearModel withoutCase(const LinearModel& model, double score, const std::vector<double>& predictors) {
  LinearModel rest = model;
  --rest.n;
  checkSize(rest);
  rest.mean = meanWithout(model.mean, model.n, score);
  const double offset = score - model.mean;
  std::vector<double> offsets(model.predictors.size());
  std::vector<double> slopes(offsets.size());
  for (std::size_t i = 0; i < offsets.size(); ++i) {
    offsets[i] = predictors.at(i) - model.predictors[i].mean;
    slopes[i] = model.predictors[i].slope;
  }
  // The slopes and the residuals' SD give back the score's variance, and its covariance with each predictor.
  double variance = model.sd * model.sd * model.df() / (model.n - 1);
  std::vector<double> withScore(offsets.size());
  for (std::size_t i = 0; i < offsets.size(); ++i) {
    const std::vector<double>& covariances = model.predictors[i].covariances;
    const double covariance = std::inner_product(slopes.begin(), slopes.end(), covariances.begin(), 0.0);
    variance += slopes[i] * covariance;
    withScore[i] = covarianceWithout(covariance, model.n, offsets[i], offset);
    rest.predictors[i].mean = meanWithout(model.predictors[i].mean, model.n, predictors[i]);
    for (std::size_t other = 0; other < offsets.size(); ++other) {
      rest.predictors[i].covariances[other] =
          covarianceWithout(covariances[other], model.n, offsets[i], offsets[other]);
    }
  }
  variance = covarianceWithout(variance, model.n, offset, offset);
  slopes = solveCovariances(rest.predictors, withScore);
  for (std::size_t i = 0; i < offsets.size(); ++i) {
    rest.predictors[i].slope = slopes[i];
  }
  const double unexplained = differenceBeyondRounding(
      variance, std::inner_product(slopes.begin(), slopes.end(), withScore.begin(), 0.0));
  rest.sd = std::sqrt(std::max(unexplained, 0.0) * (rest.n - 1) / rest.df());
  rest.check();
  return rest;
}

LinearModel logNormalOf(const LinearModel& raw) {
  const double variance = std::log1p(std::pow(raw.sd / raw.mean, 2));
  return {raw.n, std::log(raw.mean) - (variance / 2), std::sqrt(variance)};
}

LinearModel withPredictor(const LinearModel& whole, double predictorMean, double predictorSd, double r) {
  whole.check();
  if (predictorSd <= 0 || std::abs(r) >= 1) {
    throw Error("the covariate's SD must be above 0, and r between -1 and 1");
  }
  LinearModel model = whole;
  model.predictors = {{predictorMean, r * whole.sd / predictorSd, {predictorSd * predictorSd}}};
  checkSize(model);
  model.sd = whole.sd * std::sqrt((1 - (r * r)) * (whole.n - 1) / model.df());
  return model;
}

}  // namespace towerlab
