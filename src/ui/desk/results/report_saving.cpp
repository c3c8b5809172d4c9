#include "ui/desk/results/report_saving.h"

#include "drawing/lettering.h"
#include "operations/export/export_sessions.h"
#include "operations/sessions/make_report.h"

namespace towerlab {

void askToSaveReport(QWidget* parent, Desk& desk, const Session& session,
                     const std::optional<std::string>& norms,
                     const std::function<void(const QString& message)>& onSaved) {
  const std::array papers{usualPaper(), usualPaper() == Paper::A4 ? Paper::Letter : Paper::A4};
  FileQuestion question{.title = tr("Save the report"),
                        .suggestedName = QString::fromStdString(fileStem(session) + ".pdf")};
  for (const Paper paper : papers) {
    question.filters << (paper == Paper::A4 ? tr("PDF, A4 (*.pdf)") : tr("PDF, Letter (*.pdf)"));
  }
  const ReportRequest request{desk.access(), session.participant.code, session.uuid, norms};
  askForFiles(parent, question, [=, &desk](const QStringList& paths, int filter) {
    desk.run(
        parent,
        [request, paper = papers.at(std::max(filter, 0)), path = paths.front()] {
          saveReport(request, paper, path.toStdString());
          return tr("The report is in %1").arg(path);
        },
        onSaved);
  });
}

}  // namespace towerlab
