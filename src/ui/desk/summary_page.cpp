#include "ui/desk/summary_page.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QFileDialog>
#include <QMessageBox>
#include <QStandardPaths>

#include "drawing/colours.h"
#include "operations/export_sessions.h"
#include "ui/desk/score_text.h"
#include "ui/desk/trials_table.h"
#include "ui/testing/look.h"
#include "ui/testing/save_wording.h"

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
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(28, 18, 28, 18);
  column->setSpacing(10);
  column->addWidget(title);
  QLabel* subtitleLabel = makeLabel("summarySubtitle", subtitle());
  setTextColour(subtitleLabel,
                result_.scored.analysis.status == Status::Aborted ? colours::warning : colours::ink);
  column->addWidget(subtitleLabel);
  column->addLayout(makeHeadlines());
  column->addLayout(makeDetails());
  column->addWidget(new TrialsTable(result_.scored), 1);
  column->addLayout(footer);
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
  const QDateTime date = QDateTime::fromMSecsSinceEpoch(scored.session.orderedAt.time_since_epoch().count());
  QString status = tr("Completed");
  if (scored.analysis.status == Status::Aborted) {
    status = tr("Aborted: these scores cover only part of the test");
  } else if (scored.analysis.status == Status::Discontinued) {
    status = tr("Discontinued by the protocol’s stopping rule");
  }
  return QStringList{QString::fromStdString(scored.session.protocol->title),
                     QLocale().toString(date, "d MMM yyyy, HH:mm"),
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

QLayout* SummaryPage::makeDetails() const {
  const std::vector<std::pair<std::string_view, QString>> details{
      {"moves", tr("Moves")},   {"min_moves", tr("Least possible")},       {"violations", tr("Violations")},
      {"pauses", tr("Pauses")}, {"planning_ms_mean", tr("Mean planning")}, {"total_ms", tr("Total time")}};
  auto* row = new QHBoxLayout;
  for (const auto& [column, caption] : details) {
    row->addWidget(makeScore(column, caption, scoreText(Table::Sessions, column, {&result_.scored}), 20), 1);
  }
  return row;
}

QWidget* SummaryPage::makeScore(std::string_view column, const QString& caption, const QString& value,
                                int valueSize) {
  auto* card = new QFrame;
  card->setObjectName("card");
  card->setStyleSheet(QString("#card { background: %1; border: 1px solid %2; border-radius: 8px; }")
                          .arg(colours::card.name(), colours::line.name()));
  card->setToolTip(scoreTooltip(Table::Sessions, column));
  QLabel* valueLabel = makeLabel(QString::fromStdString(std::string(column)), value);
  setTextSize(valueLabel, valueSize, true);
  QLabel* captionLabel = makeLabel({}, caption);
  setTextColour(captionLabel, colours::quietInk);
  auto* lines = new QVBoxLayout(card);
  lines->setContentsMargins(14, 8, 8, 8);
  lines->setSpacing(0);
  lines->addWidget(valueLabel);
  lines->addWidget(captionLabel);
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
