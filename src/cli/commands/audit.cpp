#include "store/safekeeping/audit.h"

#include <nlohmann/json.hpp>

#include "cli/commands.h"
#include "cli/console.h"
#include "cli/shared_options.h"
#include "operations/database_change.h"

namespace towerlab {

void addAuditCommand(Command program) {
  const auto access = std::make_shared<DatabaseAccess>();
  const Command command =
      program.add("audit", "Print who did what and when, newest first", "audit --db study.db");
  addDatabaseOption(command, *access);
  command.onRun([access] {
    OrderedJson trail = OrderedJson::array();
    for (const AuditEntry& entry : readDatabase(*access, readAuditTrail)) {
      trail.push_back({{"written_at", entry.writtenAt},
                       {"author", entry.author},
                       {"action", entry.action},
                       {"amount", entry.amount},
                       {"subject", entry.subject},
                       {"station", entry.station}});
    }
    printJson(trail);
  });
}

}  // namespace towerlab
