#include "cli/shared_options.h"

#include "cli/console.h"
#include "platform/process.h"
#include "platform/unicode.h"

namespace towerlab {

void addDatabaseOption(Command command, std::string& path) {
  path = defaultDatabasePath();
  command.option("--db", path, "The database (default: " + path + ")").valueName("FILE");
}

void LogArguments::addTo(Command command) {
  command.option("LOG", paths, "Move logs or JSON exports; - is standard input").valueName("FILE").required();
  command.flag("--put-back-counts", options.putBackCounts, "Count each put-back as a move");
  command
      .option("--penalty-moves", options.penaltyMoves, "Count each violation as this many moves (default: 0)")
      .range(0, maxPenaltyMoves);
  command.option("--puzzle", puzzle, "For trials that name none: hanoi (default), london, \"london 4/3/2\"")
      .valueName("PUZZLE");
  command.flag("--violations-unrecorded", options.violationsUnrecorded,
               "The source kept no record of violations: leave them empty, not 0");
  command
      .option("--family", options.family, "Name the test that the logs are of (default: from its problems)")
      .valueName("NAME");
  command.choice<DateOrder>("--date-order", options.dateOrder, "How to read a date like 03/04/2026");
}

std::vector<ScoredSession> LogArguments::score() {
  options.puzzle = within("--puzzle", [&] { return Puzzle::parse(puzzle); });
  options.family = composed(options.family);
  ScoredLogs logs = scoreLogs(paths, options);
  printWarnings(logs.warnings);
  return std::move(logs.sessions);
}

}  // namespace towerlab
