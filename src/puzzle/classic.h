#pragma once

#include <cstdint>

#include "puzzle/position.h"

// Closed forms for Hanoi on three pegs.

namespace towerlab {

std::uint64_t classicDistance(const Position& from, const Position& to);

struct Subgoal {
  /// The largest disk that is not on its goal peg.
  Piece disk = 0;
  /// How many disks are in the chain that must move for it to get there, itself included.
  int depth = 0;
};

/// `position` must differ from `goal`.
Subgoal classicSubgoal(const Position& position, const Position& goal);

}  // namespace towerlab
