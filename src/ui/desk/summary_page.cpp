#include "ui/desk/summary_page.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QMessageBox>
#include <QScreen>
#include <QStandardPaths>

#include "drawing/colours.h"
#include "operations/export_sessions.h"
#include "ui/desk/figure_card.h"
#include "ui/desk/page_parts.h"
#include "ui/desk/score_text.h"
#include "ui/desk/session_text.h"
#include "ui/desk/trials_table.h"
#include "ui/testing/look.h"
#include "ui/testing/trouble_wording.h"

namespace towerlab {

SummaryPage::SummaryPage(SessionResult result, const QString& doneText, const std::function<void()>& onDone,
                         bool spaceLeaves)
    : result_(std::move(result)), report_(makeLabel("report")) {
  QLabel* title =
      makeLabel("summaryTitle",
                tr("Summary for %1").arg(QString::fromStdString(result_.scored.session.participant.code)));
  setTextSize(title, 26, true);
  QPushButton* exportButton = makeButton("exportButton", tr("&Export…"), Emphasis::Secondary);
  QPushButton* doneButton = makeButton("doneButton", doneText, Emphasis::Primary);
  exportButton->setAutoDefault(true);
  doneButton->setAutoDefault(true);
  connect(exportButton, &QPushButton::clicked, [this] { exportSession(); });
  connect(doneButton, &QPushButton::clicked, [onDone, shownAt = steadyNow()] {
    if (steadyNow() - shownAt >= screenDeafTime) {
      onDone();
    }
  });
  const bool isSaved = result_.saveState.trouble.empty();
  report(isSaved ? tr("The session is saved.") : describeSaveTrouble(result_.saveState), !isSaved);
  report_->setTextInteractionFlags(Qt::TextSelectableByMouse);

  auto* footer = new QHBoxLayout;
  footer->addWidget(report_, 1);
  footer->addWidget(exportButton);
  footer->addWidget(doneButton);
  const auto [column, foot] = layOutPage(this);
  column->addWidget(title);
  QLabel* subtitleLabel = makeLabel("summarySubtitle", subtitle());
  setTextColour(subtitleLabel,
                result_.scored.analysis.status == Status::Aborted ? colours::warning : colours::ink);
  column->addWidget(subtitleLabel);
  column->addLayout(makeHeadlines());
  column->addLayout(makeDetails({{"moves", tr("Moves")},
                                 {"min_moves", tr("Least possible")},
                                 {"violations", tr("Violations")},
                                 {"pauses", tr("Pauses")},
                                 {"planning_ms_mean", tr("Mean planning")},
                                 {"total_ms", tr("Total time")}}));
  column->addLayout(makeDetails(optionalDetails()));
  if (const QString flags = SessionText::flags(result_.scored); !flags.isEmpty()) {
    QLabel* label = makeLabel("summaryFlags", flags);
    setTextColour(label, colours::warning);
    column->addWidget(label);
  }
  column->addWidget(new TrialsTable(result_.scored), 1);
  if (const QString notes = SessionText::notes(result_.scored.session); !notes.isEmpty()) {
    column->addWidget(makeLabel("summaryNotes", tr("Notes") + "\n" + notes));
  }
  foot->addLayout(footer);
  if (spaceLeaves && isSaved) {
    setFocusProxy(doneButton);
  }
}

bool SummaryPage::mayLeave() {
  const SaveState& saving = result_.saveState;
  return saving.trouble.empty() || !saving.rescuePath.empty() || wasExported_ ||
         QMessageBox::warning(
             this, "towerlab", tr("Part of this session is saved nowhere. Leave without exporting it?"),
             QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Cancel) == QMessageBox::Discard;
}

QString SummaryPage::subtitle() const {
  const ScoredSession& scored = result_.scored;

  QString status = tr("Completed");
  if (scored.analysis.status == Status::Aborted) {
    status = tr("Aborted: these scores cover only part of the test");
  } else if (scored.analysis.status == Status::Discontinued) {
    status = tr("Discontinued by the protocol’s stopping rule");
  }
  return QStringList{QString::fromStdString(scored.session.protocol->title),
                     SessionText::date(scored.session),
                     scored.visit ? tr("Visit %1").arg(*scored.visit) : tr("Try-out"), status}
      .join("  ·  ");
}

QLayout* SummaryPage::makeHeadlines() const {
  const auto text = [this](std::string_view column) {
    return scoreText(Table::Sessions, column, {&result_.scored});
  };
  const auto ofTrials = [&](std::string_view column) {
    return tr("%1 of %2").arg(text(column), text("trials"));
  };
  constexpr int size = 34;
  auto* row = new QHBoxLayout;
  row->addWidget(makeScore("trials_solved", tr("Trials solved"), ofTrials("trials_solved"), size), 1);
  row->addWidget(
      makeScore("trials_optimal", tr("Solved in the least moves"), ofTrials("trials_optimal"), size), 1);
  row->addWidget(
      makeScore("net_efficiency", tr("Net efficiency (1 is perfect)"), text("net_efficiency"), size), 1);
  return row;
}

QLayout* SummaryPage::makeDetails(const Captions& details) const {
  const int perRow = screen()->availableSize().width() < 800 ? 3 : 6;
  auto* grid = new QGridLayout;
  for (int place = 0; const auto& [column, caption] : details) {
    grid->addWidget(makeScore(column, caption, scoreText(Table::Sessions, column, {&result_.scored}), 20),
                    place / perRow, place % perRow);
    grid->setColumnStretch(place++ % perRow, 1);
  }
  return grid;
}

SummaryPage::Captions SummaryPage::optionalDetails() const {
  Captions details{{"points", tr("Points")},
                   {"planning_net_ms_mean", tr("Mean planning, less movement")},
                   {"execution_net_ms_mean", tr("Mean execution, less movement")}};
  std::erase_if(details, [this](const auto& detail) {
    return findColumn(Table::Sessions, detail.first).get({&result_.scored}) == Value();
  });
  return details;
}

QWidget* SummaryPage::makeScore(std::string_view column, const QString& caption, const QString& value,
                                int valueSize) {
  QFrame* card =
      makeFigureCard(makeLabel(QString::fromStdString(std::string(column)), value), caption, valueSize);
  card->setToolTip(scoreTooltip(Table::Sessions, column));
  return card;
}

void SummaryPage::exportSession() {
  const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
  const QString folder = QFileDialog::getExistingDirectory(
      this, tr("Export into which folder?"), QDir(documents).exists() ? documents : QDir::homePath());
  if (folder.isEmpty()) {
    return;
  }
  try {
    const std::vector<std::string> names = exportSessionToFolder(result_.scored, folder.toStdString());
    wasExported_ = true;
    report(tr("Exported %1 and %2 more files to %3")
               .arg(QString::fromStdString(names.front()), QString::number(names.size() - 1), folder),
           false);
  } catch (const std::exception& error) {
    report(tr("The export failed: %1").arg(QString::fromStdString(error.what())), true);
  }
}

void SummaryPage::report(const QString& message, bool isTrouble) {
  report_->setText(message);
  setTextColour(report_, isTrouble ? colours::warning : colours::quietInk);
}

}  // namespace towerlab
