#include <algorithm>

#include "cli/commands.h"
#include "cli/console.h"
#include "cli/shared_options.h"
#include "exchange/export_format.h"

namespace towerlab {

void addScoreCommand(Command program) {
  struct Arguments {
    LogArguments logs;
    Table table = Table::Trials;
    ExportFormat format = ExportFormat::Csv;
  };
  const auto given = std::make_shared<Arguments>();
  const Command command = program.add("score", "Score logs and print a table, with no database",
                                      "score log.csv --table sessions --penalty-moves 1");
  given->logs.addTo(command);
  command.choice<Table>("--table", given->table, "What each row is (default: trials)");
  command.choice<ExportFormat>("--format", given->format, "How to write it (default: csv)");

  command.onRun([given] {
    const std::vector<ScoredSession> sessions = given->logs.score();
    const SessionFeed feed = [&](const SessionVisitor& visit) { std::ranges::for_each(sessions, visit); };
    writeExport(given->format, given->table, feed, printOutput);
  });
}

}  // namespace towerlab
