#include "cli/commands.h"
#include "cli/console.h"
#include "cli/shared_options.h"
#include "operations/export_sessions.h"

namespace towerlab {

void addExportCommand(Command program) {
  struct Arguments {
    ExportRequest request;
    std::string output = "-";
  };
  const auto given = std::make_shared<Arguments>();
  ExportRequest& request = given->request;
  const Command command = program.add("export", "Write a table of scores, or whole sessions",
                                      "export --db study.db --table sessions --output sessions.csv");
  addDatabaseOption(command, request.databasePath);
  command.choice<Table>("--table", request.table,
                        "What each row is (default: trials for csv, whole sessions for json)");
  command.choice<ExportFormat>("--format", request.format, "How to write it (default: csv)");
  command.option("--participant", request.filter.participant, "Only this participant").valueName("CODE");
  command.flag("--with-try-outs", request.filter.withTryOuts, "Include the examiner's try-outs");
  command.flag("--with-notes", request.withNotes, "Include the examiner's notes in whole sessions");
  command.option("--output", given->output, "Where to write it (default: standard output)").valueName("PATH");

  command.onRun([given] {
    const ExportResult result = given->output == "-" ? exportSessions(given->request, printOutput)
                                                     : exportSessionsToFile(given->request, given->output);
    if (result.notesLeftOut > 0) {
      printWarnings({fmt::format("left out {}; --with-notes includes them",
                                 plural(result.notesLeftOut, "examiner's note"))});
    }
  });
}

}  // namespace towerlab
