#include "cli/commands.h"
#include "cli/console.h"
#include "cli/progress_line.h"
#include "cli/shared_options.h"
#include "operations/safekeeping/verify_database.h"

namespace towerlab {

void addVerifyCommand(Command program) {
  const auto access = std::make_shared<DatabaseAccess>();
  const Command command =
      program.add("verify", "Check the file, each session's hash chain and log, and the cached scores",
                  "verify --db study.db");
  addDatabaseOption(command, *access, "to check the sealed text too");
  command.onRun([access] {
    Verification result = verifyDatabase(*access, ProgressLine("Checking").report());
    printWarnings(result.warnings);
    for (std::string& fault : result.faults) {
      fault = fmt::format("{}: {}", access->path, fault);
    }
    if (!result.faults.empty()) {
      result.faults.emplace_back(
          "`towerlab-cli recover` rebuilds it from what is intact and from its last backup");
      throw ErrorList(result.faults);
    }
    printOutput(fmt::format("The database is intact, with {}.\n", plural(result.sessions, "session")));
  });
}

}  // namespace towerlab
