#include "ui/desk/results/summary_page.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QPrintDialog>
#include <QPrinter>

#include "drawing/colours.h"
#include "operations/export/export_one_session.h"
#include "operations/export/export_sessions.h"
#include "operations/sessions/history.h"
#include "operations/sessions/make_report.h"
#include "report/session_tables.h"
#include "ui/desk/results/annotation_dialogs.h"
#include "ui/desk/results/report_saving.h"
#include "ui/desk/results/summary_view.h"
#include "ui/testing/wording/trouble_wording.h"

namespace towerlab {

SummaryPage::SummaryPage(Desk& desk, SessionResult result, Exit exit)
    : desk_(desk),
      saveState_(std::move(result.saveState)),

      status_(makeLabel("report")) {
  const bool isSaved = saveState_.trouble.empty();
  const QString saved = desk_.isLocked() ? tr("The session is saved. Unlock the desk for its report.")
                                         : tr("The session is saved.");
  showStatus(isSaved ? saved : describeSaveTrouble(saveState_), !isSaved);
  status_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  const auto [body, footer] = layOutPage(this);
  body_ = body;
  body_->addLayout(makeCommands());
  display(std::move(result.scored));

  const QString exitText = exit == Exit::Back ? tr("Back") : tr("Done");
  QPushButton* done = makeCommandButton(
      "doneButton", exit == Exit::Close ? tr("Close") : exitText, this,
      [this, shownAt = steadyNow()] {
        if (steadyNow() - shownAt >= minScreenTime) {
          Q_EMIT finished();
        }
      },
      Emphasis::Primary);
  QAction* save = addAction(tr("Save the &report…"), QKeySequence::Save, this, &SummaryPage::saveReport);
  QAction* print = addAction(tr("&Print the report…"), QKeySequence::Print, this, &SummaryPage::printReport);
  print->setObjectName("printReport");
  // They are made from the database, and show the earlier sessions too.
  save->setEnabled(isSaved && !desk_.isLocked());
  print->setEnabled(save->isEnabled());
  auto* row = new QHBoxLayout;
  row->addWidget(status_, 1);
  row->addWidget(makeActionButton("reportButton", tr("&Report…"), save));
  row->addWidget(
      makeActionButton("exportButton", tr("E&xport…"),
                       addAction(tr("E&xport this session…"), {}, this, &SummaryPage::exportSession)));
  row->addWidget(done);
  footer->addLayout(row);
  if (exit == Exit::Close && isSaved) {
    setFocusProxy(done);
  }
}

bool SummaryPage::mayLeave() {
  return saveState_.trouble.empty() || !saveState_.rescuePath.empty() || wasExported_ ||
         confirm(this, tr("Part of this session is saved nowhere. Leave without exporting it?"),
                 tr("Discard it"));
}

QLayout* SummaryPage::makeCommands() {
  QAction* open = addAction(tr("&Open the trial"), Qt::CTRL | Qt::Key_T, this, &SummaryPage::openTrial);
  QAction* note = addAction(tr("Add a &note…"), Qt::CTRL | Qt::Key_K, this, [this] {
    connect(askForNote(this, desk_, scored_->session), &QDialog::accepted, this, &SummaryPage::reload);
  });
  QAction* invalid = addAction(tr("Mark &invalid…"), this, &SummaryPage::markInvalid);
  QAction* copy =
      addAction(tr("&Copy the scores"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, this, &SummaryPage::copyScores);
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
  connect(&view_->trials(), &TableView::rowActivated, this, &SummaryPage::openTrial);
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

void SummaryPage::markInvalid() {
  const std::optional<int> row = view_->trials().selectedRow();
  const auto trial = row ? std::optional(scored_->analysis.attempts.at(*row).index) : std::nullopt;
  connect(askToInvalidate(this, desk_, *scored_, trial), &QDialog::accepted, this, &SummaryPage::reload);
}

void SummaryPage::openTrial() {
  const std::vector<Attempt>& attempts = scored_->analysis.attempts;
  if (attempts.empty()) {
    showStatus(tr("No trial was begun in this session."));
    return;
  }
  const auto firstCounted = std::ranges::find(attempts, true, &Attempt::counted) - attempts.begin();
  Q_EMIT trialChosen(
      scored_, view_->trials().selectedRow().value_or(static_cast<int>(firstCounted % std::ssize(attempts))));
}

void SummaryPage::copyScores() {
  const TextTable table = scoresTable(*scored_);
  auto* contents = new QMimeData;
  contents->setHtml(table.html());
  contents->setText(table.tabSeparated());
  QGuiApplication::clipboard()->setMimeData(contents);
  showStatus(tr("The scores are on the clipboard, as a table."));
}

void SummaryPage::saveReport() {
  askToSaveReport(this, desk_, scored_->session, std::nullopt,
                  [this](const QString& message) { showStatus(message); });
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
  connect(dialog, &QDialog::finished, this, [this, printer](int result) {
    if (result == QDialog::Accepted) {
      printer->setFullPage(true);
      desk_.run(
          this,
          [printer, request = ReportRequest{desk_.access(), scored_->session.participant.code,
                                            scored_->session.uuid}] {
            towerlab::printReport(request, *printer);
            return printer->outputFileName();
          },
          [this](const QString& path) {
            showStatus(path.isEmpty() ? tr("The report has gone to the printer.")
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
              return exportOneSession(access, *scored, isSaved, folder.toStdString());
            },
            [this, folder](const std::vector<std::string>& names) {
              wasExported_ = true;
              showStatus(
                  tr("Exported %1 and %2 more files to %3")
                      .arg(QString::fromStdString(names.front()), QString::number(names.size() - 1), folder) +
                  (scored_->session.notes.empty() || !saveState_.trouble.empty()
                       ? QString()
                       : tr(", without the notes")));
            });
      });
}

void SummaryPage::showStatus(const QString& message, bool isTrouble) {
  status_->setText(message);
  setTextColour(status_, isTrouble ? colours::warning : colours::quietInk);
}

}  // namespace towerlab
