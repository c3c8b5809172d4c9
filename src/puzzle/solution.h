#pragma once

#include <functional>

#include "puzzle/classic.h"
#include "puzzle/problem.h"

namespace towerlab {

/// Why no solution is shorter.
enum class Proof {
  /// The closed form for three pegs.
  Formula,
  Search,
  /// Every disk but the largest moves just twice.
  Counting,
  /// Bousch (2014) proved Frame-Stewart least on four pegs.
  Theorem,
  /// Frame-Stewart on five pegs or more, which is only presumed least.
  None
};
constexpr auto namesOf(Proof /*tag*/) { return nameList("formula", "search", "counting", "theorem", "none"); }

/// A shortest solution, held as a few legs however long it is.
class Solution {
 public:
  /// Throws if the problem is invalid, has no solution, or is too large to search and no full tower.
  explicit Solution(const Problem& problem);

  const std::vector<Leg>& legs() const { return legs_; }
  std::uint64_t length() const { return length_; }
  Proof proof() const { return proof_; }

  /// Counted from 1. Throws if there is no such move.
  Move move(std::uint64_t number) const;
  /// Only for a solution that is short enough to hold.
  std::vector<Move> moves() const;
  /// Gives every move as a line, `A -> C`, a few thousand at a time.
  void list(const std::function<void(std::string_view)>& write) const;

 private:
  std::vector<Leg> legs_;
  std::uint64_t length_ = 0;
  Proof proof_ = Proof::Formula;
};

}  // namespace towerlab
