#include "puzzle/classic.h"

#include <bit>

namespace towerlab {
namespace {

using Pegs = std::array<std::uint8_t, maxPieces + 1>;

Peg thirdPeg(Peg one, Peg other) { return 3 - one - other; }

Piece largestDiffering(const Pegs& one, const Pegs& other, int disks) {
  Piece disk = disks;
  while (disk >= 1 && one[disk] == other[disk]) {
    --disk;
  }
  return disk;
}

/// The moves needed to stack disks 1 to `largest` on `target`. A disk that is out of place costs its own
/// move and a full tower of the smaller ones, 2^(disk-1) in all, so each set bit is one such disk.
std::uint64_t movesToGather(const Pegs& pegs, Piece largest, Peg target) {
  std::uint64_t moves = 0;
  for (Piece disk = largest; disk >= 1; --disk) {
    if (pegs[disk] != target) {
      moves |= std::uint64_t{1} << (disk - 1);
      target = thirdPeg(pegs[disk], target);
    }
  }
  return moves;
}

}  // namespace

std::uint64_t classicDistance(const Position& from, const Position& to) {
  const Pegs here = from.pegsByPiece();
  const Pegs there = to.pegsByPiece();
  const Piece disk = largestDiffering(here, there, from.pieceCount());
  if (disk < 1) {
    return 0;
  }
  const Peg spare = thirdPeg(here[disk], there[disk]);
  const std::uint64_t once = movesToGather(here, disk - 1, spare) + 1 + movesToGather(there, disk - 1, spare);

  // The disk may instead go by way of the spare peg, while the smaller tower crosses between its two moves.
  const std::uint64_t gathering =
      movesToGather(here, disk - 1, there[disk]) + movesToGather(there, disk - 1, here[disk]);
  const std::uint64_t crossing = (std::uint64_t{1} << (disk - 1)) + 1;
  // Compared by subtraction, since the sum can pass 64 bits.
  return once > crossing && once - crossing > gathering ? gathering + crossing : once;
}

Subgoal classicSubgoal(const Position& position, const Position& goal) {
  const Pegs here = position.pegsByPiece();
  const Pegs there = goal.pegsByPiece();
  const Piece disk = largestDiffering(here, there, position.pieceCount());
  return {disk, std::popcount(movesToGather(here, disk, there[disk]))};
}

}  // namespace towerlab
