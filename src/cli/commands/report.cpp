#include "cli/commands.h"
#include "cli/shared_options.h"
#include "operations/sessions/make_report.h"

namespace towerlab {

void addReportCommand(Command program) {
  struct Arguments {
    ReportRequest request;
    Paper paper = usualPaper();
    std::string output;
  };
  const auto given = std::make_shared<Arguments>();
  const Command command = program.add("report", "Write a session's report as a PDF",
                                      "report --db study.db --participant 007 --output 007.pdf");
  addDatabaseOption(command, given->request.access, "to print the name and the notes");
  command.option("--participant", given->request.participant, "Whose session").valueName("CODE").required();
  command
      .option("--session", given->request.session, "Its UUID or visit number (default: the latest valid one)")
      .valueName("ID");
  addNormsOption(command, given->request.norms);
  command.choice<Paper>("--paper", given->paper, "The size of the pages (default: your country's)");
  command.option("--output", given->output, "Where to write it").valueName("FILE").required();
  command.onRun([given] { saveReport(given->request, given->paper, given->output); });
}

}  // namespace towerlab
