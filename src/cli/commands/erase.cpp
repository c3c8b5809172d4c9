#include "cli/commands.h"
#include "cli/console.h"
#include "cli/shared_options.h"
#include "operations/participants/erase_participant.h"

namespace towerlab {

void addEraseCommand(Command program) {
  struct Arguments {
    DatabaseAccess access;
    std::string participant;
    bool isSure = false;
  };
  const auto given = std::make_shared<Arguments>();
  const Command command =
      program.add("erase", "Remove one person permanently, from the automatic backups too",
                  "erase --db study.db --participant 007 --yes");
  addDatabaseOption(command, given->access);
  command.option("--participant", given->participant, "Who").valueName("CODE").required();
  command.flag("--yes", given->isSure, "Confirm it");
  command.onRun([given] {
    if (!given->isSure) {
      throw Error(Cause::Usage, "erasing cannot be undone; confirm it with --yes");
    }
    const Erased result = eraseParticipant(given->access, given->participant);
    printWarnings(result.warnings);
    printMessage(fmt::format("Erased the participant, and {}.", plural(result.sessions, "session")));
  });
}

}  // namespace towerlab
