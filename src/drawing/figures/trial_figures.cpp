#include "drawing/figures/trial_figures.h"

#include <algorithm>

namespace towerlab {
namespace {

double distanceTo(const QLineF& line, QPointF point) {
  const QPointF along = line.p2() - line.p1();
  const double share =
      QPointF::dotProduct(point - line.p1(), along) / std::max(QPointF::dotProduct(along, along), 1e-9);
  return QLineF(line.pointAt(std::clamp(share, 0.0, 1.0)), point).length();
}

}  // namespace

std::optional<int> moveNear(const MoveSegments& segments, QPointF point, int current) {
  constexpr double reach = 40;
  std::optional<int> nearest;
  double least = reach;
  for (std::size_t step = 0; step < segments.size(); ++step) {
    const std::size_t index = (current + step) % segments.size();
    if (const double distance = distanceTo(segments[index], point); distance < least - 1e-3) {
      least = distance;
      nearest = static_cast<int>(index) + 1;
    }
  }
  return nearest;
}

}  // namespace towerlab
