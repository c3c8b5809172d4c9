#include "cli/commands.h"
#include "cli/console.h"
#include "cli/progress_line.h"
#include "cli/shared_options.h"
#include "operations/import/import_sessions.h"
#include "operations/sessions/study_design.h"

namespace towerlab {

void addImportCommand(Command program) {
  struct Arguments {
    DatabaseAccess database;
    LogArguments logs;
    ImportPolicy policy;
  };
  const auto given = std::make_shared<Arguments>();
  const Command command =
      program.add("import", "Store the sessions of logs, and lists of participants: all of them, or none",
                  "import --db study.db log.csv");
  addDatabaseOption(command, given->database, "to use or add to encrypted names and birth dates");
  given->logs.addTo(command);
  command.flag("--replace", given->policy.replaces,
               "A corrected log takes the place of the stored one, and keeps its notes and marks");
  command.flag("--allow-erased", given->policy.allowsErased,
               "Store people whose code was erased from this database");
  command.flag("--replace-details", given->policy.replacesDetails,
               "Where a list of participants disagrees with the database, take the list");

  command.onRun([given] {
    std::optional<ProgressLine> line(std::in_place, "Importing");
    LogOptions options = given->logs.finishedOptions();
    if (options.variables.empty()) {
      options.variables = knownVariables(given->database);
    }
    LogSet logs(given->logs.paths, options, stageOf(line->report(), 0, 2));
    const ImportResult result =
        importLogs(given->database, logs, given->policy, stageOf(line->report(), 2, 100));
    line.reset();
    printLogReport(logs.report());
    printWarnings(result.warnings);
    printMessage(
        fmt::format("Imported {}{}.", plural(result.added, "session"),
                    result.listed > 0 ? ", and the details of " + plural(result.listed, "participant") : ""));
    if (result.replaced > 0) {
      printMessage(fmt::format("Replaced {}.", plural(result.replaced, "session")));
    }
    if (result.completed > 0) {
      printMessage(fmt::format("Added the missing events of {}.", plural(result.completed, "session")));
    }
    if (result.alreadyThere > 0) {
      printMessage(
          fmt::format("Left {} that the database already has, with the scoring options first given; to "
                      "change those, give new ones with --replace.",
                      plural(result.alreadyThere, "session")));
    }
  });
}

}  // namespace towerlab
