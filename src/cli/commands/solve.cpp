#include <nlohmann/json.hpp>

#include "cli/commands.h"
#include "cli/console.h"
#include "protocol/json_reading.h"
#include "puzzle/explanation.h"
#include "puzzle/search.h"
#include "puzzle/structure.h"

namespace towerlab {
namespace {

struct SolveArguments {
  int disks = 0;
  int pegs = 3;
  std::optional<std::string> start;
  std::string goal;
  std::string puzzle = "hanoi";
  bool count = false;
  bool describe = false;
  bool explain = false;
  std::optional<std::uint64_t> move;
};

Problem problemOf(const SolveArguments& given) {
  if (given.disks > 0) {
    return Problem::tower({}, given.disks, given.pegs);
  }
  if (!given.start) {
    throw Error(Cause::Usage, "solve needs --disks, or --start and --goal");
  }
  return {within("--puzzle", [&] { return Puzzle::parse(given.puzzle); }),
          within("--start", [&] { return Position::parse(*given.start); }),
          within("--goal", [&] { return Position::parse(given.goal); })};
}

/// Past the size that can be searched, a full tower has only its length and shapes.
OrderedJson describe(const Problem& problem, const Solution& solution) {
  OrderedJson json{{"min_moves", solution.length()},
                   {"proved_least", solution.proof() != Proof::None},
                   {"proof", nameOf(solution.proof())}};
  const auto structure =
      problem.isClassic() || isSearchable(problem.puzzle, problem.start) ? structureOf(problem) : nullptr;
  const auto count = [&](std::uint64_t Structure::* member) {
    return structure ? OrderedJson((*structure).*member) : OrderedJson();
  };
  json["optimal_paths"] = count(&Structure::optimalPaths);
  json["optimal_first_moves"] = nullptr;
  if (structure) {
    std::vector<std::string> moves;
    std::ranges::transform(structure->optimalFirstMoves, std::back_inserter(moves), moveText);
    json["optimal_first_moves"] = moves;
  }
  json["detour_moves"] = count(&Structure::detourMoves);
  json["intermediate_moves"] = count(&Structure::intermediateMoves);
  json["start_shape"] = nameOf(shapeOf(problem.start));
  json["goal_shape"] = nameOf(shapeOf(problem.goal));
  return json;
}

void solve(const SolveArguments& given) {
  const Problem problem = problemOf(given);
  if (given.explain) {
    printOutput(explain(problem));
    return;
  }
  const Solution solution(problem);
  if (given.describe) {
    printOutput(describe(problem, solution).dump(2) + "\n");
    return;
  }
  if (problem.towerMove() && !problem.isClassic()) {
    printMessage(lengthAndProof(solution));
  }
  if (given.count) {
    printOutput(fmt::format("{}\n", solution.length()));
  } else if (given.move) {
    printOutput(moveText(within("--move", [&] { return solution.move(*given.move); })) + "\n");
  } else {
    printUntilUnread([&] { solution.list(printOutput); });
  }
}

}  // namespace

void addSolveCommand(Command program) {
  const auto given = std::make_shared<SolveArguments>();
  const Command command = program.add("solve", "Print a shortest solution, one move a line",
                                      R"(solve --start "[3][2 1][]" --goal "[2 1][3][]")");
  const auto disks =
      command.option("--disks", given->disks, "A full Hanoi tower, from the first peg to the last")
          .range(1, maxPieces);
  command.option("--pegs", given->pegs, "Its number of pegs (default: 3)").range(3, maxPegs).needs(disks);
  const auto start = command.option("--start", given->start, "Each peg bottom to top, like \"[3 2 1][][]\"")
                         .valueName("POS")
                         .excludes(disks);
  start.needs(command.option("--goal", given->goal, "The position to reach").valueName("POS").needs(start));
  command.option("--puzzle", given->puzzle, "hanoi (default), london, \"london 4/3/2\"")
      .valueName("PUZZLE")
      .needs(start);
  const auto count = command.flag("--count", given->count, "Print only the fewest moves");
  const auto describe =
      command.flag("--describe", given->describe, "Print what makes the problem hard, as JSON")
          .excludes(count);
  const auto explain = command.flag("--explain", given->explain, "Say in words why each move is made")
                           .excludes(count)
                           .excludes(describe);
  command.option("--move", given->move, "Print only that move, from 1")
      .valueName("M")
      .excludes(count)
      .excludes(describe)
      .excludes(explain);
  command.onRun([given] { solve(*given); });
}

}  // namespace towerlab
