#pragma once

#include "drawing/board_painting.h"
#include "protocol/protocol.h"

namespace towerlab {

/// A shortest solution as a film: which picture belongs to which moment.
class Demonstration {
 public:
  explicit Demonstration(const Problem& problem);

  Millis duration() const;
  BoardPicture pictureAt(Millis time, const BoardGeometry& geometry) const;

 private:
  Position start_;
  std::vector<Move> moves_;
};

}  // namespace towerlab
