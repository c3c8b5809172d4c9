#pragma once

#include <map>

#include "puzzle/goal_distance.h"
#include "puzzle/problem.h"

namespace towerlab {

/// Flat uses every peg, or gives each piece its own.
enum class Shape { Tower, Partial, Flat };
constexpr auto namesOf(Shape /*tag*/) { return nameList("tower", "partial", "flat"); }
Shape shapeOf(const Position& position);

/// What makes a problem hard. Where its shortest solutions differ in a count, the least is given.
struct Structure {
  std::uint64_t minMoves = 0;
  std::uint64_t optimalPaths = 0;
  /// By source peg and then target peg.
  std::vector<Move> optimalFirstMoves;
  /// Moves that take a piece off its goal place: a disk's goal peg, or a ball's goal peg and height.
  std::uint64_t detourMoves = 0;
  /// Moves before the first one that puts a piece where it stays.
  std::uint64_t intermediateMoves = 0;
};

/// Finds the structure of the problems that have one goal, which share most of the work.
class StructureFinder {
 public:
  /// Throws if the puzzle is too large to search.
  StructureFinder(const Puzzle& puzzle, const Position& goal);

  /// Throws if the goal cannot be reached.
  Structure from(const Position& start);

 private:
  struct Remainder {
    Structure structure;
    /// A bit for each piece that some shortest solution from here never moves.
    std::uint64_t restingPieces = 0;
  };
  const Remainder& remainderFrom(const Position& position);
  bool leavesGoalSlot(const Position& position, Move move) const;

  Puzzle puzzle_;
  Position goal_;
  GoalDistance distance_;
  std::map<Position, Remainder> known_;
};

/// Throws as leastMoves() does. The result is kept, since a study has few problems and many attempts.
std::shared_ptr<const Structure> structureOf(const Problem& problem);

}  // namespace towerlab
