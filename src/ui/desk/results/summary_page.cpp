#include "ui/desk/results/summary_page.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QPrintDialog>
#include <QPrinter>

#include "drawing/colours.h"
#include "operations/export/export_sessions.h"
#include "operations/sessions/history.h"
#include "report/session_tables.h"
#include "session/deidentify.h"
#include "store/safekeeping/audit.h"
#include "ui/desk/results/annotation_dialogs.h"
#include "ui/desk/results/report_saving.h"
#include "ui/testing/wording/trouble_wording.h"

namespace towerlab {

SummaryPage::SummaryPage(Desk& desk, SessionResult result, Ways ways)
    : desk_(desk),
      saveState_(std::move(result.saveState)),
      ways_(std::move(ways)),
      report_(makeLabel("report")) {
  const bool isSaved = saveState_.trouble.empty();
  const QString saved = desk_.isLocked() ? tr("The session is saved. Unlock the desk for its report.")
                                         : tr("The session is saved.");
  report(isSaved ? saved : describeSaveTrouble(saveState_), !isSaved);
  report_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  const auto [body, footer] = layOutPage(this);
  body_ = body;
  body_->addLayout(makeCommands());
  display(std::move(result.scored));

  QPushButton* done = makeCommandButton(
      "doneButton", ways_.doneText,
      [this, shownAt = steadyNow()] {
        if (steadyNow() - shownAt >= minScreenTime) {
          ways_.onDone();
        }
      },
      Emphasis::Primary);
  QAction* save = addCommand(tr("Save the &report…"), QKeySequence::Save, [this] { saveReport(); });
  QAction* print = addCommand(tr("&Print the report…"), QKeySequence::Print, [this] { printReport(); });
  print->setObjectName("printReport");
  // They are made from the database, and show the earlier sessions too.
  save->setEnabled(isSaved && !desk_.isLocked());
  print->setEnabled(save->isEnabled());
  auto* row = new QHBoxLayout;
  row->addWidget(report_, 1);
  row->addWidget(makeActionButton("reportButton", tr("&Report…"), save));
  row->addWidget(makeActionButton("exportButton", tr("E&xport…"),
                                  addCommand(tr("E&xport this session…"), {}, [this] { exportSession(); })));
  row->addWidget(done);
  footer->addLayout(row);
  if (ways_.spaceLeaves && isSaved) {
    setFocusProxy(done);
  }
}

bool SummaryPage::mayLeave() {
  return saveState_.trouble.empty() || !saveState_.rescuePath.empty() || wasExported_ ||
         confirm(this, tr("Part of this session is saved nowhere. Leave without exporting it?"),
                 tr("Discard it"));
}

QLayout* SummaryPage::makeCommands() {
  const auto changed = [this] { reload(); };
  QAction* open = addCommand(tr("&Open the trial"), Qt::CTRL | Qt::Key_T,
                             [this] { openTrial(view_->trials().chosenRow()); });
  QAction* note = addCommand(tr("Add a &note…"), Qt::CTRL | Qt::Key_K,
                             [this, changed] { askForNote(this, desk_, scored_->session, changed); });
  QAction* invalid = addCommand(tr("Mark &invalid…"), {}, [this, changed] {
    const int row = view_->trials().chosenRow();
    askToInvalidate(this, desk_, *scored_,
                    row < 0 ? std::nullopt : std::optional(scored_->analysis.attempts.at(row).index),
                    changed);
  });
  QAction* copy =
      addCommand(tr("&Copy the scores"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, [this] { copyScores(); });
  note->setEnabled(saveState_.trouble.empty());
  invalid->setEnabled(saveState_.trouble.empty() && !desk_.isLocked());
  auto* row = new QHBoxLayout;
  for (const auto& [name, action] : {std::pair("openTrialButton", open), std::pair("noteButton", note),
                                     std::pair("invalidButton", invalid), std::pair("copyButton", copy)}) {
    row->addWidget(makeActionButton(name, action->text(), action));
  }
  row->addStretch();
  return row;
}

void SummaryPage::display(ScoredSession scored) {
  scored_ = std::make_shared<const ScoredSession>(std::move(scored));
  delete view_;
  view_ = new SummaryView(*scored_, !desk_.isLocked());
  view_->trials().onOpened = [this](int row) { openTrial(row); };
  body_->insertWidget(0, view_, 1);
}

void SummaryPage::reload() {
  desk_.run(
      this,
      [uuid = scored_->session.uuid, visit = scored_->visit](const DatabaseAccess& access) {
        return loadScoredSession(access, uuid, visit);
      },
      [this](ScoredSession scored) { display(std::move(scored)); });
  desk_.reload();
}

void SummaryPage::openTrial(int row) {
  const std::vector<Attempt>& attempts = scored_->analysis.attempts;
  if (attempts.empty()) {
    report(tr("No trial was begun in this session."));
    return;
  }
  const auto firstCounted = std::ranges::find(attempts, true, &Attempt::counted) - attempts.begin();
  ways_.onOpenTrial(scored_, row >= 0 ? row : static_cast<int>(firstCounted % std::ssize(attempts)));
}

void SummaryPage::copyScores() {
  const TextTable table = scoresTable(*scored_);
  auto* contents = new QMimeData;
  contents->setHtml(table.html());
  contents->setText(table.tabSeparated());
  QGuiApplication::clipboard()->setMimeData(contents);
  report(tr("The scores are on the clipboard, as a table."));
}

void SummaryPage::saveReport() {
  askToSaveReport(this, desk_, scored_->session, std::nullopt, [this](const QString& news) { report(news); });
}

void SummaryPage::printReport() {
  const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
  printer->setPageSize(QPageSize(usualPaper() == Paper::A4 ? QPageSize::A4 : QPageSize::Letter));
  printer->setOutputFileName(
      printer->outputFormat() == QPrinter::PdfFormat
          ? QDir::home().filePath(QString::fromStdString(fileStem(scored_->session) + ".pdf"))
          : QString());
  auto* dialog = new QPrintDialog(printer.get(), this);
  dialog->setObjectName("printDialog");
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setOption(QAbstractPrintDialog::PrintPageRange, false);
  connect(dialog, &QDialog::finished, [this, printer](int result) {
    if (result == QDialog::Accepted) {
      printer->setFullPage(true);
      desk_.run(
          this,
          [printer, request = reportRequest()](const DatabaseAccess& access) {
            paintReport(*printer, loadReportData(request));
            leaveAuditEntry(access, "report", request.session.value(), 1);
            return printer->outputFileName();
          },
          [this](const QString& path) {
            report(path.isEmpty() ? tr("The report has gone to the printer.")
                                  : tr("The report is in %1").arg(path));
          });
    }
  });
  dialog->open();
}

void SummaryPage::exportSession() {
  askForFiles(
      this, {tr("Export into which folder?"), QFileDialog::Directory},
      [this](const QStringList& paths, int /*filter*/) {
        const QString& folder = paths.front();
        desk_.run(
            this,
            [scored = scored_, folder, isSaved = saveState_.trouble.empty()](const DatabaseAccess& access) {
              ScoredSession exported = *scored;
              // Otherwise this may be the only copy of the notes.
              if (isSaved) {
                removeFreeText(exported.session);
              }
              std::vector<std::string> names = exportSessionToFolder(exported, folder.toStdString());
              const bool hasFreeText = removeFreeText(exported.session) > 0;
              leaveAuditEntry(access, hasFreeText ? "export_identifying" : "export", exported.session.uuid,
                              1);
              return names;
            },
            [this, folder](const std::vector<std::string>& names) {
              wasExported_ = true;
              report(
                  tr("Exported %1 and %2 more files to %3")
                      .arg(QString::fromStdString(names.front()), QString::number(names.size() - 1), folder) +
                  (scored_->session.notes.empty() || !saveState_.trouble.empty()
                       ? QString()
                       : tr(", without the notes")));
            });
      });
}

ReportRequest SummaryPage::reportRequest() const {
  return {desk_.access(), scored_->session.participant.code, scored_->session.uuid};
}

void SummaryPage::report(const QString& message, bool isTrouble) {
  report_->setText(message);
  setTextColour(report_, isTrouble ? colours::warning : colours::quietInk);
}

}  // namespace towerlab
