#pragma once

#include <cstdint>

#include "puzzle/rules.h"

namespace towerlab {

struct Problem {
  Puzzle puzzle;
  Position start;
  Position goal;

  /// A full tower, from the first peg to the last.
  static Problem tower(const Puzzle& puzzle, int pieces, int pegs);

  /// Hanoi on three pegs, for which there are formulas and extra measures.
  bool isClassic() const { return puzzle.isHanoi() && start.pegCount() == 3; }
  /// If all of Hanoi's disks are to go from one peg to another, those pegs.
  std::optional<Move> towerMove() const;

  auto operator<=>(const Problem&) const = default;
};

/// Throws unless the start and the goal keep the rules and have the same pegs and pieces.
void checkProblem(const Problem& problem);

/// The least number of moves. Throws if the problem is invalid, too large to search, or has no solution.
std::uint64_t leastMoves(const Problem& problem);

}  // namespace towerlab
