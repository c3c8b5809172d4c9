#pragma once

#include "puzzle/solution.h"

// The means-ends account of a solution, in plain English.

namespace towerlab {

/// Ten disks on three pegs.
constexpr std::uint64_t maxMovesExplained = 1023;

struct ExplainedMove {
  Move move;
  /// The aims that are taken up just before this move, the farthest first: a sentence each.
  std::vector<std::string> aims;
  /// "Move disk 1 from A to C, to uncover disk 2."
  std::string sentence;
};

/// `moves` must solve the problem.
std::vector<ExplainedMove> explainMoves(const Problem& problem, const std::vector<Move>& moves);

/// The rules of thumb that hold for a full tower, a paragraph each; none for any other problem.
std::vector<std::string> towerRules(const Problem& problem);

/// "15 moves", and whether and why that is the least.
std::string lengthAndProof(const Solution& solution);

/// All of the above as a page. A solution past `maxMovesExplained` is given in outline.
std::string explain(const Problem& problem);

}  // namespace towerlab
