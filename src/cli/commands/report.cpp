#include "cli/commands.h"
#include "cli/shared_options.h"
#include "operations/preferences.h"
#include "operations/sessions/make_report.h"

namespace towerlab {

void addReportCommand(Command program) {
  struct Arguments {
    ReportRequest request;
    Paper paper = usualPaper();
    std::optional<ReportFormat> format;
    std::optional<std::string> impression;
    std::optional<std::string> letterhead;
    std::optional<std::string> logo;
    std::string output;
  };
  const auto given = std::make_shared<Arguments>();
  const Command command = program.add("report", "Write a session's report, as a PDF or for Word",
                                      "report --db study.db --participant 007 --output 007.pdf");
  addDatabaseOption(command, given->request.access, "to print the name and the notes");
  command.option("--participant", given->request.participant, "Whose session").valueName("CODE").required();
  command
      .option("--session", given->request.session, "Its UUID or visit number (default: the latest valid one)")
      .valueName("ID");
  addNormsOption(command, given->request.norms);
  addModelOption(command, given->request.access.model);
  command.choice<Paper>("--paper", given->paper, "The size of the pages (default: your country's)");
  command.choice<ReportFormat>("--format", given->format,
                               "How to write it (default: docx for such a name, and otherwise pdf)");
  command.flag("--appendix", given->request.hasAppendix,
               "Add all scores, and each problem's path and timeline");
  command
      .option("--impression", given->impression,
              "The clinician's impression, which is stored with the session")
      .valueName("TEXT");
  command
      .option("--letterhead", given->letterhead,
              "The clinic's name and address, in lines (default: as set in the main window)")
      .valueName("TEXT");
  command.option("--logo", given->logo, "Its logo, as a PNG or a JPEG").valueName("FILE");
  command.option("--output", given->output, "Where to write it").valueName("FILE").required();
  command.onRun([given] {
    ReportRequest& request = given->request;
    request.letterhead =
        given->letterhead ? Letterhead{QString::fromStdString(*given->letterhead)} : savedLetterhead();
    request.letterhead.logo = given->logo ? readLogo(*given->logo) : request.letterhead.logo;
    request.impression = given->impression;
    saveReport(
        request, given->paper, given->output,
        given->format.value_or(QString::fromStdString(given->output).endsWith(".docx", Qt::CaseInsensitive)
                                   ? ReportFormat::Docx
                                   : ReportFormat::Pdf));
  });
}

}  // namespace towerlab
