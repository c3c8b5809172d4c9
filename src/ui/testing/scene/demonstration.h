#pragma once

#include "drawing/board/board_painting.h"
#include "protocol/protocol.h"

namespace towerlab {

/// A shortest solution as a film: which picture belongs to which moment.
class Demonstration {
 public:
  /// With `inSteps`, a piece jumps from place to place instead of gliding.
  Demonstration(const Problem& problem, bool inSteps);

  Millis duration() const;
  BoardPicture pictureAt(Millis time, const BoardGeometry& geometry) const;

 private:
  Position start_;
  std::vector<Move> moves_;
  bool inSteps_;
};

}  // namespace towerlab
