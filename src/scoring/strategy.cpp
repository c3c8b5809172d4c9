#include "scoring/strategy.h"

#include <algorithm>

namespace towerlab {
namespace {

constexpr Piece chunkDisks = 3;
constexpr int movesOfPerfectChunk = 7;

std::optional<Peg> sharedPeg(const Position& position) {
  const auto pegs = position.pegsByPiece();
  return pegs[1] == pegs[2] && pegs[2] == pegs[3] ? std::optional<Peg>(pegs[1]) : std::nullopt;
}

/// How many moves the three smallest disks made in each chunk.
std::optional<std::vector<int>> chunkLengths(const Attempt& attempt) {
  const Problem& problem = *attempt.play.problem;
  if (!problem.isClassic() || problem.start.pieceCount() <= chunkDisks) {
    return std::nullopt;
  }
  std::vector<int> lengths;
  std::optional<Peg> lastShared = sharedPeg(problem.start);
  int length = 0;
  for (const MoveRecord& move : attempt.moves) {
    length += move.piece <= chunkDisks ? 1 : 0;
    if (const auto shared = sharedPeg(move.position); shared && shared != lastShared) {
      if (lastShared) {
        lengths.push_back(length);
      }
      lastShared = shared;
      length = 0;
    }
  }
  return lengths;
}

}  // namespace

std::optional<std::int64_t> subgoalsLost(const Attempt& attempt) {
  if (!attempt.play.problem->isClassic()) {
    return std::nullopt;
  }
  return std::ranges::count_if(attempt.moves,
                               [](const MoveRecord& move) { return move.piece > move.subgoal.value().disk; });
}

std::optional<double> cadence(const Attempt& attempt) {
  const std::vector<MoveRecord>& moves = attempt.moves;
  if (!attempt.play.problem->isClassic() || moves.size() < 2) {
    return std::nullopt;
  }
  double alternating = 0;
  for (std::size_t i = 1; i < moves.size(); ++i) {
    alternating += (moves[i - 1].piece == 1) != (moves[i].piece == 1) ? 1 : 0;
  }
  return alternating / static_cast<double>(moves.size() - 1);
}

std::optional<int> chunks(const Attempt& attempt) {
  const auto lengths = chunkLengths(attempt);
  return lengths ? std::optional(static_cast<int>(lengths->size())) : std::nullopt;
}

std::optional<int> perfectChunks(const Attempt& attempt) {
  const auto lengths = chunkLengths(attempt);
  return lengths ? std::optional(static_cast<int>(std::ranges::count(*lengths, movesOfPerfectChunk)))
                 : std::nullopt;
}

}  // namespace towerlab
