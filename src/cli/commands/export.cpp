#include <fmt/ranges.h>

#include "cli/commands.h"
#include "cli/console.h"
#include "cli/progress_line.h"
#include "cli/shared_options.h"
#include "exchange/csv/typed_values.h"
#include "operations/export/export_sessions.h"

namespace towerlab {
namespace {

struct ExportArguments {
  ExportRequest request;
  OutputArguments output;
  std::string statuses;
  bool withoutInvalid = false;
};

ExportResult runExport(const ExportArguments& given) {
  ExportRequest request = given.request;
  request.choice = given.output.choice;
  request.withInvalid = !given.withoutInvalid;
  request.filter.firstDay = within("--from", [&] { return typedDay(request.filter.firstDay); });
  request.filter.lastDay = within("--to", [&] { return typedDay(request.filter.lastDay); });
  for (const std::string& status : typedList(given.statuses)) {
    request.statuses.push_back(within("--status", [&] { return parseNamed<Status>(status); }));
  }
  ProgressLine line("Exporting", !given.output.isOnTerminal());
  request.progress = line.report();
  return given.output.isStandardOutput() ? exportSessions(request, printOutput)
                                         : exportSessionsToFile(request, *given.output.path);
}

}  // namespace

void addExportCommand(Command program) {
  const auto given = std::make_shared<ExportArguments>();
  SessionFilter& filter = given->request.filter;
  const Command command = program.add("export", "Write a table of scores, or whole sessions",
                                      "export --db study.db --table sessions --output sessions.csv");
  addDatabaseOption(command, given->request.access, "to export notes, identities or encrypted variables");
  addModelOption(command, given->request.access.model);
  given->output.addTo(command,
                      "What each row is (default: trials; for json, whole sessions; for xlsx, every table)");
  command.option("--participant", filter.participant, "Only this participant").valueName("CODE");
  command.option("--group", filter.group, "Only the participants of this group").valueName("NAME");
  command.option("--protocol", filter.protocolId, "Only sessions of this protocol, or this family of forms")
      .valueName("ID");
  command.option("--from", filter.firstDay, "Only sessions on this day or later").valueName("DATE");
  command.option("--to", filter.lastDay, "Only sessions on this day or earlier").valueName("DATE");
  command.option("--status", given->statuses, "Only sessions with this status, like completed,discontinued")
      .valueName("LIST");
  command.flag("--without-invalid", given->withoutInvalid, "Leave out the sessions that are marked invalid");
  command.flag("--deidentify", given->request.deidentifies,
               "Give pseudonyms for codes and days for dates, drop free text, and cap age at 89");
  command.flag("--skip-bad", given->request.skipsBad, "Leave out, and list, the sessions that are damaged");
  command.flag("--with-try-outs", filter.withTryOuts, "Include rehearsals, and discarded sessions");
  command.flag("--with-notes", given->output.choice.withNotes,
               "Include the examiner's notes in whole sessions, or in xlsx");

  command.onRun([given] {
    given->output.check();
    given->output.loadNorms(given->request.access);
    const ExportResult result = runExport(*given);
    printWarnings(result.leftOut);
    if (!result.sealedVariables.empty()) {
      printWarning(fmt::format("left out the encrypted variables {}; --unlock includes them",
                               fmt::join(result.sealedVariables, ", ")));
    }
    if (result.notesLeftOut > 0) {
      printWarning(fmt::format("left out {}; --with-notes includes them",
                               plural(result.notesLeftOut, "examiner's note")));
    }
    if (result.sessions == 0 && given->output.choice.sheet != SheetKind::Dictionary &&
        given->output.choice.sheet != SheetKind::Identities) {
      printWarning(fmt::format("no session was found to export{}",
                               given->request.filter.protocolId.empty()
                                   ? ""
                                   : fmt::format("; the database has the protocols {}",
                                                 fmt::join(storedProtocolIds(given->request.access), ", "))));
    }
  });
}

}  // namespace towerlab
