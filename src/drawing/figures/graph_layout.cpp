#include "drawing/figures/graph_layout.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace towerlab {
namespace {

using Vector = std::vector<double>;
using Distances = std::vector<std::vector<int>>;
constexpr int rounds = 200;

double dot(const Vector& one, const Vector& other) {
  return std::inner_product(one.begin(), one.end(), other.begin(), 0.0);
}

void removePartAlong(Vector& vector, const Vector& direction) {
  const double share = dot(vector, direction) / std::max(dot(direction, direction), 1e-12);
  for (std::size_t i = 0; i < vector.size(); ++i) {
    vector[i] -= share * direction[i];
  }
}

/// The widest direction across `earlier`, by power iteration.
Vector mainAxis(const Distances& distances, const Vector& earlier, double phase) {
  const Vector ones(distances.size(), 1);
  Vector axis(distances.size());
  for (std::size_t i = 0; i < axis.size(); ++i) {
    axis[i] = std::sin(phase * static_cast<double>(i + 1));
  }
  for (int round = 0; round < rounds; ++round) {
    Vector next(axis.size());
    for (std::size_t i = 0; i < axis.size(); ++i) {
      for (std::size_t j = 0; j < axis.size(); ++j) {
        next[i] -= distances[i][j] * distances[i][j] * axis[j];
      }
    }
    removePartAlong(next, ones);
    removePartAlong(next, earlier);
    const double length = std::max(std::sqrt(dot(next, next)), 1e-12);
    std::ranges::transform(next, axis.begin(), [=](double part) { return part / length; });
  }
  return axis;
}

}  // namespace

std::vector<QPointF> layOutByDistances(const Distances& distances) {
  const std::size_t count = distances.size();
  const Vector across = mainAxis(distances, Vector(count), 1);
  const Vector down = mainAxis(distances, across, 2);
  std::vector<QPointF> places;
  for (std::size_t i = 0; i < count; ++i) {
    // The nudge parts nodes that symmetry would leave on top of each other.
    const auto angle = static_cast<double>(i);
    places.push_back((QPointF(across[i], down[i]) * static_cast<double>(count) / 2) +
                     (QPointF(std::cos(angle), std::sin(angle)) / 50));
  }
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t i = 0; i < count; ++i) {
      QPointF sum;
      double weights = 0;
      for (std::size_t j = 0; j < count; ++j) {
        if (const int wanted = distances[i][j]; wanted > 0) {
          const QPointF apart = places[i] - places[j];
          const double weight = 1.0 / (wanted * wanted);
          sum += weight * (places[j] +
                           (apart * wanted / std::max(std::sqrt(QPointF::dotProduct(apart, apart)), 1e-9)));
          weights += weight;
        }
      }
      places[i] = sum / std::max(weights, 1e-12);
    }
  }
  return places;
}

}  // namespace towerlab
