#include "ui/testing/demonstration.h"

#include <QEasingCurve>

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
    if (const auto part = time / movePart; part < 3) {
      const Piece piece = position.top(move.from).value();
      const std::array path{geometry.piece(piece, move.from, position.height(move.from) - 1).center(),
                            geometry.liftedPiece(piece, move.from).center(),
                            geometry.liftedPiece(piece, move.to).center(),
                            geometry.piece(piece, move.to, position.height(move.to)).center()};
      const double along =
          inSteps_
              ? 1
              : QEasingCurve(QEasingCurve::InOutSine).valueForProgress(1.0 * (time % movePart) / movePart);
      return {position, move.from, path.at(part) + ((path.at(part + 1) - path.at(part)) * along)};
    }
    position = position.after(move);
    time -= moveTime;
  }
  return {position};
}

}  // namespace towerlab
