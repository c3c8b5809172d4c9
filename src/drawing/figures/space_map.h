#pragma once

#include <QLineF>
#include <QPolygonF>

#include "scoring/analysis.h"

namespace towerlab {

/// A problem's positions laid out in the plane, in units of its own, with two paths through them.
struct SpaceMap {
  enum class Kind {
    /// Every position and every legal move.
    Whole,
    /// Hanoi beyond five disks: the largest triangles only.
    Outline,
    /// Too large to draw, and with no shape to outline: across is progress, and up is detour.
    ByDistance,
  };

  Kind kind = Kind::Whole;
  bool isTriangle = false;
  std::vector<QPointF> nodes;
  std::vector<QLineF> edges;
  /// Of the shortest paths, the one that stays with the participant's the longest.
  QPolygonF shortestPath;
  /// The start, and then the position after each move.
  QPolygonF path;
  QRectF bounds;
};

/// On a large board it searches, and can take a second.
SpaceMap mapOf(const Attempt& attempt);

}  // namespace towerlab
