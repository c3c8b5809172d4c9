#include "cli/commands.h"
#include "cli/console.h"
#include "puzzle/goal_distance.h"
#include "puzzle/problem.h"

namespace towerlab {
namespace {

struct Arguments {
  int disks = 0;
  int pegs = 3;
  std::optional<std::string> start;
  std::string goal;
  std::string puzzle = "hanoi";
  bool count = false;
};

Problem problemOf(const Arguments& given) {
  if (given.disks > 0) {
    return Problem::tower({}, given.disks, given.pegs);
  }
  if (!given.start) {
    throw UsageError("solve needs --disks, or --start and --goal");
  }
  return {within("--puzzle", [&] { return Puzzle::parse(given.puzzle); }),
          within("--start", [&] { return Position::parse(*given.start); }),
          within("--goal", [&] { return Position::parse(given.goal); })};
}

void solve(const Arguments& given) {
  const Problem problem = problemOf(given);
  const std::uint64_t minimum = leastMoves(problem);
  if (given.count) {
    printOutput(fmt::format("{}\n", minimum));
    return;
  }
  const GoalDistance distance(problem.puzzle, problem.goal);
  for (Position position = problem.start; const auto move = distance.nextMove(position);) {
    printOutput(fmt::format("{} -> {}\n", pegName(move->from), pegName(move->to)));
    position = position.after(*move);
  }
}

}  // namespace

void addSolveCommand(Command program) {
  const auto given = std::make_shared<Arguments>();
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
  command.flag("--count", given->count, "Print only the least number of moves");
  command.onRun([given] { solve(*given); });
}

}  // namespace towerlab
