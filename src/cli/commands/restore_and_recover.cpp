#include "cli/commands.h"
#include "cli/console.h"
#include "cli/progress_line.h"
#include "cli/shared_options.h"
#include "operations/safekeeping/restore_database.h"

namespace towerlab {
namespace {

void addRebuilding(Command command, bool salvages) {
  const auto request = std::make_shared<RestoreRequest>(RestoreRequest{.salvages = salvages});
  addDatabaseOption(command, request->access);
  command.option("--from", request->backupPath, "The backup (default: the newest intact automatic one)")
      .valueName("FILE");
  command.onRun([request] {
    std::optional<ProgressLine> line(std::in_place, "Rebuilding");
    request->progress = line->report();
    const Restored result = restoreDatabase(*request);
    line.reset();
    printWarnings(result.losses);
    printMessage(result.summary);
  });
}

}  // namespace

void addRestoreCommands(Command program) {
  addRebuilding(
      program.add("restore", "Go back to a backup. The present file is kept among the automatic ones",
                  "restore --db study.db --from copy.db"),
      false);
  addRebuilding(
      program.add("recover", "Rebuild a damaged database from what can be read of it, and its last backup",
                  "recover --db study.db"),
      true);
}

}  // namespace towerlab
