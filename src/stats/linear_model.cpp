#include "stats/linear_model.h"

#include <Eigen/LU>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

#include "errors/error.h"

namespace towerlab {
namespace {

// A model with fewer predictors is padded with ones that have a variance of 1, and are 0 for everybody.
// Products with a row add up from left to right, which keeps the last digits of released results.
using Vector = Eigen::RowVector<double, maxPredictors>;
using Matrix = Eigen::Matrix<double, maxPredictors, maxPredictors>;

Vector padded(std::span<const double> values) {
  Vector vector = Vector::Zero();
  std::ranges::copy(values, vector.data());
  return vector;
}

Vector vectorOf(const LinearModel& model, double LinearModel::Predictor::* member) {
  Vector vector = Vector::Zero();
  std::ranges::transform(model.predictors, vector.data(), member);
  return vector;
}

Vector offsetsOf(const LinearModel& model, std::span<const double> values) {
  return padded(values.first(model.predictors.size())) - vectorOf(model, &LinearModel::Predictor::mean);
}

/// Throws unless they are those of a sample, and can be inverted.
Matrix covariancesOf(const LinearModel& model) {
  Matrix matrix = Matrix::Identity();
  for (Eigen::Index row = 0; const LinearModel::Predictor& predictor : model.predictors) {
    matrix.row(row++) = padded(predictor.covariances);
  }
  const Vector variances = matrix.diagonal();
  const Matrix most = (variances.transpose() * variances).cwiseAbs().cwiseSqrt() * (1 + 1e-9);
  if (variances.minCoeff() < 0 || (matrix.cwiseAbs() - most).maxCoeff() > 0 ||
      ((matrix - matrix.transpose()).cwiseAbs() - (1e-6 * most)).maxCoeff() > 0) {
    throw Error("no sample could have these covariances");
  }
  if (variances.prod() <= 0 || matrix.determinant() < 1e-8 * variances.prod()) {
    throw Error("a covariate is the same for everybody, or follows from the others");
  }
  return matrix;
}

Vector solveCovariances(const LinearModel& model, const Vector& products) {
  return products * covariancesOf(model).inverse();
}

/// From each predictor's covariance with the score.
void fitSlopes(LinearModel& model, const Vector& withScore) {
  const Vector slopes = solveCovariances(model, withScore);
  for (Eigen::Index i = 0; LinearModel::Predictor & predictor : model.predictors) {
    predictor.slope = slopes[i++];
  }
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
    throw Error("the SD is {:.3g}, but a score can be compared only with scores that differ",
                sd < 0 ? sd : 0);
  }
  covariancesOf(*this);
}

double LinearModel::predict(const std::vector<double>& values) const {
  double score = mean;
  for (std::size_t i = 0; i < predictors.size(); ++i) {
    score += predictors[i].slope * (values.at(i) - predictors[i].mean);
  }
  return score;
}

double LinearModel::leverage(const std::vector<double>& values) const {
  const Vector offsets = offsetsOf(*this, values);
  const double distance = offsets.dot(solveCovariances(*this, offsets));
  return (1.0 / n) + (std::max(distance, 0.0) / (n - 1));
}

LinearModel fitModel(const Sample& scores, const std::vector<Sample>& predictors) {
  LinearModel model{.n = static_cast<int>(scores.size()),
                    .predictors = std::vector<LinearModel::Predictor>(predictors.size())};
  checkSize(model);
  model.mean = meanOf(scores);
  std::vector<double> withScore;
  for (std::size_t i = 0; i < predictors.size(); ++i) {
    model.predictors[i].mean = meanOf(predictors[i]);
    for (const Sample& other : predictors) {
      model.predictors[i].covariances.push_back(covarianceOf(predictors[i], other));
    }
    withScore.push_back(covarianceOf(predictors[i], scores));
  }
  fitSlopes(model, padded(withScore));
  Sample residuals = scores;
  for (std::size_t i = 0; i < predictors.size(); ++i) {
    std::ranges::transform(residuals, predictors[i], residuals.begin(), [&](double left, double value) {
      return left - (model.predictors[i].slope * value);
    });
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
  const Vector offsets = offsetsOf(model, predictors);
  // The slopes and the residuals' SD give back the score's variance, and its covariance with each predictor.
  const Vector slopes = vectorOf(model, &LinearModel::Predictor::slope);
  Vector withScore = slopes * covariancesOf(model);
  const double variance = std::inner_product(slopes.begin(), slopes.end(), withScore.begin(),
                                             model.sd * model.sd * model.df() / (model.n - 1));
  for (Eigen::Index i = 0; LinearModel::Predictor & predictor : rest.predictors) {
    predictor.mean = meanWithout(predictor.mean, model.n, predictors[i]);
    withScore[i] = covarianceWithout(withScore[i], model.n, offsets[i], offset);
    for (Eigen::Index other = 0; double& covariance : predictor.covariances) {
      covariance = covarianceWithout(covariance, model.n, offsets[i], offsets[other++]);
    }
    ++i;
  }
  fitSlopes(rest, withScore);
  const double unexplained =
      differenceBeyondRounding(covarianceWithout(variance, model.n, offset, offset),
                               vectorOf(rest, &LinearModel::Predictor::slope).dot(withScore));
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
