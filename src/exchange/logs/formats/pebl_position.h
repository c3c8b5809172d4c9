#pragma once

#include "puzzle/rules.h"

namespace towerlab {

/// Hanoi has a digit for each disk, the largest first, giving its peg from 1. London is like `|21|3||`.
Position parsePeblPosition(std::string_view text);
bool isPeblLondon(std::string_view position);

/// PEBL does not record how many balls its pegs hold. Its published sets have three balls on pegs of 3/2/1,
/// which some mirror; all others have no limit. It is to see every position of one run. `given` settles it,
/// if that is London.
class PeblPegs {
 public:
  explicit PeblPegs(Puzzle given) : given_(std::move(given)) {}

  void see(const Position& position);
  Puzzle puzzleFor(const Position& start) const;
  /// Empty if the user said.
  Notice assumption() const;

 private:
  Puzzle given_;
  bool fitsStaircase_ = true;
  bool fitsMirrored_ = true;
};

}  // namespace towerlab
