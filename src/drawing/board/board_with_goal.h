#pragma once

#include "drawing/board/board_painting.h"

namespace towerlab {

/// For the examiner: the board with its pegs' names, and a small goal over it. Returns where the board was
/// put.
BoardGeometry paintBoardWithGoal(QPainter& painter, const QRectF& area, const Problem& problem,
                                 const BoardPicture& picture);

}  // namespace towerlab
