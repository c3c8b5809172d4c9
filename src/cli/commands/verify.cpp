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
  addDatabaseOption(command, *access, "to check the encrypted text too");
  command.onRun([access] {
    const Verification result = verifyDatabase(*access, ProgressLine("Checking").report());
    printWarnings(result.warnings);
    std::vector<Notice> faults;
    std::ranges::transform(result.faults, std::back_inserter(faults),
                           [&](const Notice& fault) { return fault.at(access->path); });
    if (!faults.empty()) {
      faults.emplace_back("the database is not intact");
      throw Error::listOf(faults).offering(Option::Recover,
                                           "rebuilds it from what is, and from its last backup");
    }
    printOutput(fmt::format("The database is intact, with {}.\n", plural(result.sessions, "session")));
  });
}

}  // namespace towerlab
