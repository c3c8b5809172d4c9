#include "puzzle/search.h"

#include <limits>
#include <map>
#include <utility>

namespace towerlab {
namespace {

constexpr std::uint16_t unreached = std::numeric_limits<std::uint16_t>::max();

/// A position is numbered with one digit per piece: in Hanoi its peg, in London whatever it rests on.
std::size_t digitBase(const Puzzle& puzzle, const Position& position) {
  return position.pegCount() + (puzzle.isHanoi() ? 0 : position.pieceCount());
}

std::size_t tableSize(const Puzzle& puzzle, const Position& goal) {
  if (!puzzle.isHanoi() && (goal.pieceCount() > maxLondonPieces || goal.pegCount() > maxLondonPegs)) {
    throw Error("London with {} pieces on {} pegs is too large to search; the limit is {} pieces on {} pegs",
                goal.pieceCount(), goal.pegCount(), maxLondonPieces, maxLondonPegs);
  }
  std::size_t size = 1;
  for (int pieces = 0; pieces < goal.pieceCount(); ++pieces) {
    size *= digitBase(puzzle, goal);
    if (puzzle.isHanoi() && size > maxSearchedHanoiPositions) {
      throw Error("{} disks on {} pegs are too many to search; the limit on {} pegs is {} disks",
                  goal.pieceCount(), goal.pegCount(), goal.pegCount(), pieces);
    }
  }
  return size;
}

}  // namespace

DistanceTable::DistanceTable(Puzzle puzzle, const Position& goal)
    : puzzle_(std::move(puzzle)), distances_(tableSize(puzzle_, goal), unreached) {
  // Every move can be undone, so a search outward from the goal gives the distances to it.
  distances_[indexOf(goal)] = 0;
  std::vector<Position> frontier{goal};
  for (std::uint16_t distance = 1; !frontier.empty(); ++distance) {
    for (const Position& position : std::exchange(frontier, {})) {
      for (const Move move : legalMoves(puzzle_, position)) {
        const Position next = position.after(move);
        if (std::uint16_t& known = distances_[indexOf(next)]; known == unreached) {
          known = distance;
          frontier.push_back(next);
        }
      }
    }
  }
}

std::shared_ptr<const DistanceTable> DistanceTable::cached(const Puzzle& puzzle, const Position& goal) {
  constexpr std::size_t maxCachedEntries = 16'000'000;
  thread_local std::map<std::pair<Puzzle, Position>, std::shared_ptr<const DistanceTable>> tables;
  thread_local std::size_t entries = 0;

  auto key = std::pair(puzzle, goal);
  if (const auto found = tables.find(key); found != tables.end()) {
    return found->second;
  }
  auto table = std::make_shared<const DistanceTable>(puzzle, goal);
  if (entries > maxCachedEntries) {
    tables.clear();
    entries = 0;
  }
  entries += table->distances_.size();
  tables.emplace(std::move(key), table);
  return table;
}

std::optional<std::uint64_t> DistanceTable::from(const Position& position) const {
  const std::uint16_t distance = distances_[indexOf(position)];
  return distance == unreached ? std::nullopt : std::optional<std::uint64_t>(distance);
}

std::size_t DistanceTable::indexOf(const Position& position) const {
  std::array<std::uint8_t, maxPieces + 1> digits{};
  for (Peg peg = 0; peg < position.pegCount(); ++peg) {
    int digit = peg;
    for (const Piece piece : position.stack(peg)) {
      digits[piece] = static_cast<std::uint8_t>(digit);
      if (!puzzle_.isHanoi()) {
        digit = position.pegCount() + piece - 1;
      }
    }
  }
  const std::size_t base = digitBase(puzzle_, position);
  std::size_t index = 0;
  for (Piece piece = position.pieceCount(); piece >= 1; --piece) {
    index = (index * base) + digits[piece];
  }
  return index;
}

}  // namespace towerlab
