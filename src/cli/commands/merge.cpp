#include "cli/commands.h"
#include "cli/console.h"
#include "cli/progress_line.h"
#include "cli/shared_options.h"
#include "operations/safekeeping/merge_databases.h"
#include "operations/safekeeping/passphrase.h"

namespace towerlab {

void addMergeCommand(Command program) {
  struct Arguments {
    DatabaseAccess access;
    std::vector<std::string> others;
    MergePolicy policy;
  };
  const auto given = std::make_shared<Arguments>();
  const Command command =
      program.add("merge", "Add other stations' databases to this one: all of them, or none",
                  "merge --db study.db ward.db clinic.db --same-people");
  addDatabaseOption(command, given->access,
                    "and then each encrypted station's, to compare and keep their names and notes");
  command.option("OTHER_DB", given->others, "The databases to add. They are not changed")
      .valueName("FILE")
      .required();
  command.flag("--same-people", given->policy.samePeople, "Equal codes are the same person")
      .excludes(
          command
              .option("--prefix", given->policy.prefix, "Put this before the codes of those who are new here")
              .valueName("TEXT"));
  command.choice<IncomingErasures>("--erasures", given->policy.erasures,
                                   "Whether people who were erased at another station are erased here too");
  command.flag("--allow-erased", given->policy.allowsErased,
               "Add people whose code was erased from this database");
  command.onRun([given] {
    DatabaseAccess& access = given->access;
    for (const std::string& other : given->others) {
      if (!access.keys.empty() && hasPassphrase(other)) {
        const std::string secret =
            askForSecret(fmt::format("Passphrase of {}, or nothing to leave it encrypted", other));
        access = withKeysOf(access, other, secret);
      }
    }
    const MergeResult result =
        mergeDatabases(access, given->others, given->policy, ProgressLine("Merging").report());
    printWarnings(result.warnings);
    printMessage(describeMerge(result));
  });
}

}  // namespace towerlab
