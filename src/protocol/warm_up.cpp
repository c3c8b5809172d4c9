#include "protocol/warm_up.h"

#include "protocol/repeats.h"
#include "puzzle/arrangement.h"
#include "puzzle/goal_distance.h"

namespace towerlab {

Problem warmUpProblem(std::span<const Problem> taken) {
  const std::set<Problem> forms = allVariantsOf(taken);
  const Puzzle& puzzle = taken.front().puzzle;
  const Position& model = taken.front().start;
  for (int pieces = std::min(model.pieceCount(), 3); pieces >= 1; --pieces) {
    const std::vector<Position> positions = allPositions(puzzle, pieces, model.pegCount(), 1000);
    for (const Position& goal : positions) {
      const GoalDistance distance(puzzle, goal);
      for (const Position& start : positions) {
        if (distance.find(start) == std::min(pieces, 2) && !forms.contains({puzzle, start, goal})) {
          return {puzzle, start, goal};
        }
      }
    }
  }
  throw Error("every short problem on this board is in use, so none is left for practice");
}

}  // namespace towerlab
