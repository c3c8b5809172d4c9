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
  const auto has = [&](std::string_view column) {
    return findColumn(Table::Sessions, column).get({&scored}) != Value();
  };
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
    std::vector<std::string_view> optional{"planning_net_ms_mean", "execution_net_ms_mean"};
    std::vector<std::string_view> ofAllAttempts{"points"};
    if (scored.session.protocol->allowsRetries()) {
      ofAllAttempts.insert(ofAllAttempts.end(), {"level_score", "trials_passed"});
    }
    std::erase_if(optional, std::not_fn(has));
    std::erase_if(ofAllAttempts, std::not_fn(has));
    column->addLayout(makeCards(scored, ofAllAttempts, 32, perRow));
    column->addLayout(makeCards(scored, {"trials_solved", "trials_optimal", "net_efficiency"}, 32, perRow));
    column->addLayout(makeCards(
        scored,
        {"moves", "min_moves", "violations", "pauses",
         has("planning_ms_mean") || !has("first_move_ms_mean") ? "planning_ms_mean" : "first_move_ms_mean",
         "total_ms"},
        20, perRow));
    column->addLayout(makeCards(scored, optional, 20, perRow));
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
