#pragma once

#include <QPainter>

#include <optional>

#include "drawing/board/board_geometry.h"

namespace towerlab {

struct BoardPicture {
  Position position;
  /// The peg whose top piece is in the air.
  std::optional<Peg> lifted;
  /// Where that piece's centre is, if not just above its peg.
  std::optional<QPointF> liftedAt;
  /// The peg at which a rule has just been broken.
  std::optional<Peg> refused;
  /// The move to be made next, in a motor trial.
  std::optional<Move> cue;

  bool operator==(const BoardPicture&) const = default;
};

/// A move under way: up, across and down, for a third of `progress` each, which runs from 0 to just under 1.
/// With `inSteps`, the piece jumps instead of gliding.
BoardPicture pictureOfMove(const Position& before, Move move, double progress, const BoardGeometry& geometry,
                           bool inSteps);

void paintBoard(QPainter& painter, const BoardGeometry& geometry, const BoardPicture& picture);

/// Together they cover everything that looks different in the two pictures.
std::vector<QRectF> changedAreas(const BoardPicture& before, const BoardPicture& after,
                                 const BoardGeometry& geometry);

}  // namespace towerlab
