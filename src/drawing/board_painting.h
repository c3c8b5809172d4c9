#pragma once

#include <QPainter>

#include <optional>

#include "drawing/board_geometry.h"

namespace towerlab {

struct BoardPicture {
  Position position;
  /// The peg whose top piece is in the air.
  std::optional<Peg> lifted;
  /// Where that piece's centre is, if not just above its peg.
  std::optional<QPointF> liftedAt;
  /// The peg at which a rule has just been broken.
  std::optional<Peg> refused;
};

void paintBoard(QPainter& painter, const BoardGeometry& geometry, const BoardPicture& picture);

}  // namespace towerlab
