#include "drawing/figures/graph_layout.h"

#include <Eigen/Core>

#include <algorithm>
#include <cmath>

namespace towerlab {
namespace {

constexpr int rounds = 200;

/// The widest direction at right angles to the unit vector `earlier`, by power iteration. A symmetric graph
/// has several as wide, and an eigensolver could choose another on another platform.
Eigen::VectorXd mainAxis(const Eigen::MatrixXd& squaredDistances, const Eigen::VectorXd& earlier,
                         double phase) {
  Eigen::VectorXd axis(earlier.size());
  for (Eigen::Index i = 0; i < axis.size(); ++i) {
    axis[i] = std::sin(phase * static_cast<double>(i + 1));
  }
  for (int round = 0; round < rounds; ++round) {
    Eigen::VectorXd next = -squaredDistances.lazyProduct(axis);
    next.array() -= next.mean();
    next -= next.dot(earlier) * earlier;
    axis = next / std::max(next.norm(), 1e-12);
  }
  return axis;
}

}  // namespace

std::vector<QPointF> layOutByDistances(const std::vector<std::vector<int>>& distances) {
  const Eigen::Index count = std::ssize(distances);
  const Eigen::MatrixXd squared = Eigen::MatrixXd::NullaryExpr(
      count, count, [&](Eigen::Index i, Eigen::Index j) { return distances[i][j] * distances[i][j]; });
  const Eigen::VectorXd across = mainAxis(squared, Eigen::VectorXd::Zero(count), 1);
  const Eigen::VectorXd down = mainAxis(squared, across, 2);
  std::vector<QPointF> points;
  for (Eigen::Index i = 0; i < count; ++i) {
    // The offset separates nodes that symmetry would leave on top of each other.
    const auto angle = static_cast<double>(i);
    points.push_back((QPointF(across[i], down[i]) * static_cast<double>(count) / 2) +
                     (QPointF(std::cos(angle), std::sin(angle)) / 50));
  }
  for (int round = 0; round < rounds; ++round) {
    for (Eigen::Index i = 0; i < count; ++i) {
      QPointF sum;
      double weights = 0;
      for (Eigen::Index j = 0; j < count; ++j) {
        if (const int wanted = distances[i][j]; wanted > 0) {
          const QPointF apart = points[i] - points[j];
          const double weight = 1.0 / (wanted * wanted);
          sum += weight * (points[j] +
                           (apart * wanted / std::max(std::sqrt(QPointF::dotProduct(apart, apart)), 1e-9)));
          weights += weight;
        }
      }
      points[i] = sum / std::max(weights, 1e-12);
    }
  }
  return points;
}

}  // namespace towerlab
