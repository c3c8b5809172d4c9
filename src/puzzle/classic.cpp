#include "puzzle/classic.h"

#include <bit>
#include <ranges>
#include <utility>

namespace towerlab {
namespace {

Piece largestDiffering(const PegsByPiece& one, const PegsByPiece& other, int disks) {
  Piece disk = disks;
  while (disk >= 1 && one[disk] == other[disk]) {
    --disk;
  }
  return disk;
}

/// The moves needed to stack disks 1 to `largest` on `target`. A disk that is out of place costs its own
/// move and a full tower of the smaller ones, 2^(disk-1) in all, so each set bit is one such disk.
std::uint64_t movesToGather(const PegsByPiece& pegs, Piece largest, Peg target) {
  // Two bits for each peg and target: the third peg, or the same if they are equal. A branch would be
  // mispredicted.
  constexpr int nextTargets = [] {
    int table = 0;
    for (int both = 0; both < 9; ++both) {
      table |= ((6 - (both / 3) - (both % 3)) % 3) << (2 * both);
    }
    return table;
  }();
  std::uint64_t moves = 0;
  for (Piece disk = largest; disk >= 1; --disk) {
    const Peg peg = pegs[disk];
    moves = (2 * moves) + static_cast<std::uint64_t>(peg != target);
    target = (nextTargets >> (2 * ((3 * peg) + target))) & 3;
  }
  return moves;
}

/// The same moves, as legs.
std::vector<Leg> legsToGather(const PegsByPiece& pegs, Piece largest, Peg target) {
  std::vector<Leg> legs;
  for (Piece disk = largest; disk >= 1; --disk) {
    if (const Move move{pegs[disk], target}; move.from != move.to) {
      target = thirdPeg(move);
      legs.insert(legs.begin(), {{1, move}, {disk - 1, {target, move.to}}});
    }
  }
  return legs;
}

/// The largest disk that must move does so once, or twice by way of the spare peg while the smaller tower
/// crosses between its two moves.
struct RouteLengths {
  std::uint64_t once = 0;
  /// Empty if it is the longer, when it may not fit in 64 bits.
  std::optional<std::uint64_t> twice;
};

inline RouteLengths routeLengths(const PegsByPiece& here, const PegsByPiece& there, Piece disk) {
  const Peg spare = thirdPeg({here[disk], there[disk]});
  const std::uint64_t once = movesToGather(here, disk - 1, spare) + 1 + movesToGather(there, disk - 1, spare);
  const std::uint64_t crossing = towerLength(disk - 1) + 2;
  if (once < crossing) {
    return {once};
  }
  const std::uint64_t gathering =
      movesToGather(here, disk - 1, there[disk]) + movesToGather(there, disk - 1, here[disk]);
  return {once, once - crossing >= gathering ? std::optional(gathering + crossing) : std::nullopt};
}

}  // namespace

std::uint64_t towerLength(int disks) { return disks == 0 ? 0 : ~std::uint64_t{0} >> (maxPieces - disks); }

Move towerMoveAt(int disks, Move whole, std::uint64_t number) {
  const Peg spare = thirdPeg(whole);
  const std::array pegs =
      disks % 2 == 1 ? std::array{whole.from, spare, whole.to} : std::array{whole.from, whole.to, spare};
  return {pegs.at((number & (number - 1)) % 3), pegs.at((((number | (number - 1)) % 3) + 1) % 3)};
}

std::uint64_t classicDistance(const PegsByPiece& here, const PegsByPiece& there, int disks) {
  const Piece disk = largestDiffering(here, there, disks);
  if (disk < 1) {
    return 0;
  }
  const RouteLengths lengths = routeLengths(here, there, disk);
  return lengths.twice.value_or(lengths.once);
}

Position positionAfter(const Position& position, const Leg& leg) {
  // Each step turns the tower over, so two steps put it down as it stood.
  const Peg by = leg.pieces == 1 ? leg.move.from : thirdPeg(leg.move);
  Position after = position;
  for (const Move step : {Move{leg.move.from, by}, Move{by, leg.move.to}}) {
    for (int moved = 0; moved < leg.pieces; ++moved) {
      after = after.after(step);
    }
  }
  return after;
}

std::vector<std::vector<Leg>> classicRoutes(const Position& from, const Position& to) {
  const PegsByPiece here = from.pegsByPiece();
  const PegsByPiece there = to.pegsByPiece();
  const Piece disk = largestDiffering(here, there, from.pieceCount());
  if (disk < 1) {
    return {{}};
  }
  std::vector<std::vector<Leg>> routes;
  const auto addRoute = [&](Peg gatheredBefore, std::initializer_list<Leg> middle, Peg gatheredAfter) {
    std::vector<Leg> legs = legsToGather(here, disk - 1, gatheredBefore);
    legs.insert(legs.end(), middle);
    // Spreading the disks out to the goal is gathering them from it, backwards.
    const std::vector<Leg> backwards = legsToGather(there, disk - 1, gatheredAfter);
    for (const Leg& leg : std::views::reverse(backwards)) {
      legs.push_back({leg.pieces, {leg.move.to, leg.move.from}});
    }
    std::erase_if(legs, [](const Leg& leg) { return leg.pieces == 0; });
    routes.push_back(std::move(legs));
  };
  const Move move{here[disk], there[disk]};
  const Peg spare = thirdPeg(move);
  const RouteLengths lengths = routeLengths(here, there, disk);
  if (lengths.twice.value_or(lengths.once) == lengths.once) {
    addRoute(spare, {{1, move}}, spare);
  }
  if (lengths.twice) {
    addRoute(move.to, {{1, {move.from, spare}}, {disk - 1, {move.to, move.from}}, {1, {spare, move.to}}},
             move.from);
  }
  return routes;
}

Subgoal classicSubgoal(const PegsByPiece& here, const PegsByPiece& there, int disks) {
  const Piece disk = largestDiffering(here, there, disks);
  return {disk, std::popcount(movesToGather(here, disk, there[disk]))};
}

}  // namespace towerlab
