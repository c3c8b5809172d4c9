#include "ui/desk/results/summary_view.h"

#include <QGridLayout>
#include <QScreen>

#include "drawing/colours.h"
#include "report/score_text.h"
#include "report/session_tables.h"
#include "report/session_text.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/controls.h"

namespace towerlab {

SummaryView::SummaryView(const ScoredSession& scored, bool showsNotes)
    : trials_(new TableView("trialsTable", tr("Trials"), 0)) {
  const int perRow = screen()->availableSize().width() < 800 ? 3 : 6;
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 0, 0, 0);
  column->setSpacing(8);
  column->addWidget(makeHeading(
      "summaryTitle", tr("Summary for %1").arg(QString::fromStdString(scored.session.participant.code)), 26));
  column->addWidget(makeLabel("summarySubtitle", subtitle(scored)));
  if (const QStringList cautions = SessionText::cautions(scored); !cautions.isEmpty()) {
    QLabel* label = makeLabel("summaryFlags", cautions.join('\n'));
    setTextColour(label, colours::warning);
    column->addWidget(label);
  }
  if (!scored.analysis.isInvalid) {
    using enum SummaryRow;
    for (const auto& [row, size] :
         {std::pair(AllAttempts, 32), {Headline, 32}, {Detail, 20}, {Baseline, 20}}) {
      column->addLayout(makeCards(scored, summaryMeasures(scored, row), size, perRow));
    }
  }
  trials_->setPresorted(0);
  trials_->display(trialsTable(scored));
  trials_->setMinimumHeight(7 * fontMetrics().height());
  trials_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
  column->addWidget(trials_, 1);
  if (const QStringList notes = SessionText::notes(scored.session); !notes.isEmpty()) {
    column->addWidget(makeLabel("summaryNotes", showsNotes
                                                    ? tr("Notes") + "\n" + notes.join('\n')
                                                    : tr("The notes are shown once the desk is unlocked.")));
  }
}

QString SummaryView::subtitle(const ScoredSession& scored) {
  const Session& session = scored.session;
  QStringList parts{QString::fromStdString(session.protocol->title), SessionText::date(session.date),
                    SessionText::visit(scored.visit),
                    scored.analysis.isInvalid ? tr("Invalid") : SessionText::status(scored.analysis.status)};
  if (session.source != Source::Live) {
    parts << SessionText::source(session.source);
  }
  if (session.ageYears) {
    parts << tr("Age %1").arg(QLocale().toString(*session.ageYears));
  }
  if (!session.examiner.empty()) {
    parts << tr("Examiner %1").arg(QString::fromStdString(session.examiner));
  }
  return parts.join("  ·  ");
}

QLayout* SummaryView::makeCards(const ScoredSession& scored, const std::vector<std::string_view>& columns,
                                int size, int perRow) {
  auto* grid = new QGridLayout;
  for (int index = 0; const std::string_view column : columns) {
    const QString caption = SessionText::caption(scored, column);
    QFrame* card = makeFigureCard(
        makeLabel(QString::fromStdString(std::string(column)), SessionText::score(scored, column)), caption,
        size);
    card->setToolTip(scoreTooltip(Table::Sessions, column));
    grid->addWidget(card, index / perRow, index % perRow);
    grid->setColumnStretch(index++ % perRow, 1);
  }
  return grid;
}

}  // namespace towerlab
