#pragma once

#include <QPainter>

#include "puzzle/position.h"

namespace towerlab {

void paintDisk(QPainter& painter, const QRectF& rect, Piece piece);

/// Balls are all one size, so each bears its own symbol besides its colour.
void paintBall(QPainter& painter, const QRectF& rect, Piece piece);

}  // namespace towerlab
