#include "cli/commands.h"
#include "cli/console.h"
#include "cli/shared_options.h"
#include "operations/import_sessions.h"

namespace towerlab {

void addImportCommand(Command program) {
  struct Arguments {
    std::string database;
    LogArguments logs;
    bool samePeople = false;
  };
  const auto given = std::make_shared<Arguments>();
  const Command command = program.add("import", "Store the sessions of logs: all of them, or none",
                                      "import --db study.db log.csv");
  addDatabaseOption(command, given->database);
  given->logs.addTo(command);
  command.flag("--same-people", given->samePeople,
               "A code in another database's JSON export means the person who has it here");

  command.onRun([given] {
    const ImportResult result = importSessions(given->database, given->logs.score(), given->samePeople);
    printWarnings(result.warnings);
    printMessage(fmt::format("Imported {}.", plural(result.added, "session")));
    if (result.completed > 0) {
      printMessage(fmt::format("Added the missing events of {}.", plural(result.completed, "session")));
    }
    if (result.alreadyThere > 0) {
      printMessage(fmt::format("Left {} that the database already has, with the scoring options first given.",
                               plural(result.alreadyThere, "session")));
    }
  });
}

}  // namespace towerlab
