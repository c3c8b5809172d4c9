#include "ui/testing/scene/demonstration.h"

#include "puzzle/goal_distance.h"

namespace towerlab {
namespace {

constexpr Millis openingRest{1500};
/// Each move has four equal parts: up, across, down, and a rest.
constexpr Millis movePart{350};
constexpr Millis moveTime = 4 * movePart;

}  // namespace

Demonstration::Demonstration(const Problem& problem, bool inSteps)
    : start_(problem.start),
      moves_(GoalDistance(problem.puzzle, problem.goal).solve(problem.start)),
      inSteps_(inSteps) {}

Millis Demonstration::duration() const { return openingRest + (moveTime * std::ssize(moves_)); }

BoardPicture Demonstration::pictureAt(Millis time, const BoardGeometry& geometry) const {
  Position position = start_;
  time -= openingRest;
  for (const Move move : moves_) {
    if (time < Millis(0)) {
      break;
    }
    if (time < 3 * movePart) {
      return pictureOfMove(position, move, 1.0 * time / (3 * movePart), geometry, inSteps_);
    }
    position = position.after(move);
    time -= moveTime;
  }
  return {position};
}

}  // namespace towerlab
