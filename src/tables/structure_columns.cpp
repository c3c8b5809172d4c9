#include "tables/structure_columns.h"

#include <fmt/ranges.h>

#include <ranges>

#include "puzzle/structure.h"

namespace towerlab {
namespace {

auto ofStructure(std::uint64_t Structure::* member) {
  return [member](const Problem& problem) { return (*structureOf(problem)).*member; };
}

std::string optimalFirstMoves(const Problem& problem) {
  return fmt::to_string(
      fmt::join(std::views::transform(structureOf(problem)->optimalFirstMoves, moveText), ", "));
}

}  // namespace

const std::vector<Column<Problem>>& structureColumns() {
  static const std::vector<Column<Problem>> columns{
      column<Problem>("optimal_paths", "How many different solutions have the fewest moves.",
                      ofStructure(&Structure::optimalPaths)),
      column<Problem>("optimal_first_moves", "The moves that begin one of those solutions.",
                      optimalFirstMoves),
      column<Problem>("optimal_first_move_count", "How many such moves there are.",
                      [](const Problem& problem) { return structureOf(problem)->optimalFirstMoves.size(); }),
      column<Problem>(
          "detour_moves",
          "The fewest moves, in any shortest solution, that take a piece off its goal place: a disk's goal "
          "peg, or a ball's goal peg and height.",
          ofStructure(&Structure::detourMoves)),
      column<Problem>(
          "intermediate_moves",
          "The fewest moves, in any shortest solution, before the first that puts a piece where it stays.",
          ofStructure(&Structure::intermediateMoves)),
      column<Problem>("start_shape",
                      "The start's shape: tower (on one peg), flat (every peg used, or each piece on its "
                      "own) or partial.",
                      [](const Problem& problem) { return shapeOf(problem.start); }),
      column<Problem>(
          "goal_shape",
          "The goal's shape: tower (on one peg), flat (every peg used, or each piece on its own) or partial.",
          [](const Problem& problem) { return shapeOf(problem.goal); }),
  };
  return columns;
}

}  // namespace towerlab
