#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "puzzle/names.h"
#include "puzzle/position.h"

namespace towerlab {

/// The last is a rule that an examiner saw broken on a wooden tower, without saying which.
enum class Violation { LargerOnSmaller, PegFull, CoveredPiece, TwoPieces, Other };
constexpr auto namesOf(Violation /*tag*/) {
  return nameList("larger_on_smaller", "peg_full", "covered_piece", "two_pieces", "other");
}

/// A set of rules. The default is Hanoi.
struct Puzzle {
  /// How many pieces each peg holds in London. Empty in Hanoi.
  std::vector<int> capacities;

  /// Reads `hanoi`, `london` or `london 3/2/1`.
  static Puzzle parse(std::string_view text);
  bool isHanoi() const { return capacities.empty(); }
  /// How many pegs a full tower has, unless it says otherwise.
  int usualPegs() const { return isHanoi() ? 3 : static_cast<int>(capacities.size()); }
  /// "disk" or "ball".
  std::string_view pieceNoun() const { return isHanoi() ? "disk" : "ball"; }
  std::string text() const;

  auto operator<=>(const Puzzle&) const = default;
};

/// The rule that `move` would break, if any. `move.from` must hold a piece, and differ from `move.to`.
[[gnu::always_inline]] inline std::optional<Violation> violationOf(const Puzzle& puzzle,
                                                                   const Position& position, Move move) {
  if (puzzle.isHanoi()) {
    if (position.height(move.to) > 0 && position.stack(move.to).back() < position.stack(move.from).back()) {
      return Violation::LargerOnSmaller;
    }
  } else if (position.height(move.to) >= puzzle.capacities[move.to]) {
    return Violation::PegFull;
  }
  return std::nullopt;
}

std::vector<Move> legalMoves(const Puzzle& puzzle, const Position& position);

/// Throws unless `position` is one that the rules allow.
void checkPosition(const Puzzle& puzzle, const Position& position);

}  // namespace towerlab
