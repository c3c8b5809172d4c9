#include "session/manager/free_play.h"

namespace towerlab {

bool FreePlay::make(Move move, Millis now) {
  if (isSolved() || move.from == move.to || !position().top(move.from) ||
      violationOf(problem_.puzzle, position(), move)) {
    return false;
  }
  positions_.push_back(position().after(move));
  startedAt_ = startedAt_.value_or(now);
  endedAt_ = isSolved() ? std::optional(now) : std::nullopt;
  return true;
}

void FreePlay::undo() {
  if (moves() > 0) {
    positions_.pop_back();
    endedAt_.reset();
    ++help_.undos;
  }
}

ExplainedMove FreePlay::next() const { return explainMoves(rest(), Solution(rest()).moves()).at(0); }

ExplainedMove FreePlay::hint() {
  help_.hints += std::exchange(hintedAt_, position()) == position() ? 0 : 1;
  return next();
}

void FreePlay::show(Millis now) {
  make(Solution(rest()).move(1), now);
  ++help_.shownMoves;
}

std::optional<double> FreePlay::efficiency() const {
  return isSolved() && help_.shownMoves == 0 ? std::optional(static_cast<double>(minimum()) / moves())
                                             : std::nullopt;
}

}  // namespace towerlab
