#include "operations/safekeeping/backup.h"

#include "cli/commands.h"
#include "cli/console.h"
#include "cli/progress_line.h"
#include "cli/shared_options.h"

namespace towerlab {

void addBackupCommand(Command program) {
  struct Arguments {
    DatabaseAccess access;
    std::string output;
  };
  const auto given = std::make_shared<Arguments>();
  const Command command =
      program.add("backup", "Copy the database, even during a session, and check the copy",
                  "backup --db study.db --output /media/stick/study.db");
  addDatabaseOption(command, given->access);
  command.option("--output", given->output, "The copy").valueName("FILE").required();
  command.onRun([given] {
    const BackupResult result = backUp(given->access, given->output, ProgressLine("Checking").report());
    printWarnings(result.warnings);
    printMessage(fmt::format("Copied {} to {}, and checked the copy.", plural(result.sessions, "session"),
                             given->output));
  });
}

}  // namespace towerlab
