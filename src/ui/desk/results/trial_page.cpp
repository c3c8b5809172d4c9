#include "ui/desk/results/trial_page.h"

#include <QGridLayout>

#include "drawing/theme.h"
#include "report/score_text.h"
#include "report/sentences.h"
#include "report/session_tables.h"
#include "report/session_text.h"
#include "ui/widgets/pages/page_header.h"

namespace towerlab {
namespace {

QString factsOf(const Attempt& attempt) {
  QStringList facts{SessionText::outcome(attempt.outcome)};
  for (const TrialMeasure* measure : measuresWith(trialMeasures(), &TableTraits::trialPage)) {
    if (const Value value = measure->get(attempt); value != Value()) {
      facts << TrialPage::tr(measure->trialPage->heading) + " " + valueText(*measure, value);
    }
  }
  return inOneLine(facts);
}

}  // namespace

TrialPage::TrialPage(Desk& desk, std::shared_ptr<const ScoredSession> scored, int attempt)
    : desk_(desk),
      scored_(std::move(scored)),
      attempts_(makeComboBox("attempts")),
      facts_(makeQuietLabel("trialFacts")),
      replay_(new ReplayView([&desk] { return desk.now(); })),
      space_(makeFigure("problemSpace", tr("The problem space"), paintProblemSpace)),
      timeline_(makeFigure("timeline", tr("The timeline"), paintTimeline)),
      moves_(new TableView("movesTable", tr("Moves"), std::nullopt)) {
  setManualPage(this, "clinicians/results.md#replay-a-problem");
  attempts_->setAccessibleName(tr("Problem"));

  attempts_->setMinimumContentsLength(20);
  for (const Attempt& each : scored_->analysis.attempts) {
    attempts_->addItem(SessionText::attemptName(each));
  }
  attempts_->setCurrentIndex(attempt);
  connect(attempts_, &QComboBox::currentIndexChanged, this, [this](int index) { open(index); });
  connect(replay_, &ReplayView::moveShown, this, &TrialPage::markMove);
  connect(moves_, &TableView::rowSelected, this, [this](int row) { replay_->goToMove(row + 1); });
  const auto turn = [this](int by) {
    attempts_->setCurrentIndex(std::clamp(attempts_->currentIndex() + by, 0, attempts_->count() - 1));
  };
  addAction(QString(), Qt::Key_Space, this, [this] { replay_->playOrPause(); });
  addAction(QString(), Qt::Key_Comma, this, [this] { replay_->step(-1); });
  addAction(QString(), Qt::Key_Period, this, [this] { replay_->step(1); });
  addAction(QString(), Qt::CTRL | Qt::Key_PageUp, this, [turn] { turn(-1); });
  addAction(QString(), Qt::CTRL | Qt::Key_PageDown, this, [turn] { turn(1); });

  auto* header = new PageHeader("trial", tr("Replay"));
  header->addBackLink(inOneLine({QString::fromStdString(scored_->session.participant.code),
                                 SessionText::visit(scored_->session, scored_->visit)}),
                      this);
  header->addButton(attempts_);
  attempts_->setToolTip(tr("Ctrl+Page Up and Ctrl+Page Down"));

  grid_ = new QGridLayout;
  grid_->setSpacing(12);
  grid_->addWidget(replay_, 0, 0);
  grid_->addWidget(space_, 0, 1);
  grid_->addWidget(moves_, 1, 0);
  grid_->addWidget(timeline_, 1, 1);
  for (const int line : {0, 1}) {
    grid_->setColumnStretch(line, 11 - line);
    grid_->setColumnMinimumWidth(line, 290);
    grid_->setRowStretch(line, 6 - line);
    grid_->setRowMinimumHeight(line, 240);
  }
  QVBoxLayout* column = layOutPage(this).body;
  column->setSpacing(sizes::betweenControls);
  column->addWidget(header);
  column->addWidget(facts_);
  column->addLayout(grid_, 1);
  setFocusProxy(moves_);
  open(attempt);
}

FigureView* TrialPage::makeFigure(const QString& objectName, const QString& accessibleName,
                                  PaintFigure paint) {
  const auto points = std::make_shared<MoveSegments>();
  auto* view = new FigureView(objectName, accessibleName,
                              [this, paint, points](QPainter& painter, const QRectF& area) {
                                if (figures_) {
                                  *points = paint(painter, area, *figures_, chosenMove_);
                                }
                              });
  connect(view, &FigureView::pressed, this, [this, points](QPointF point) {
    if (const auto move = moveNear(*points, point, chosenMove_)) {
      replay_->goToMove(*move);
    }
  });
  return view;
}

void TrialPage::open(int attempt) {
  desk_.run(
      this,
      [scored = scored_, attempt] {
        return std::make_shared<const TrialFigures>(scored->session, scored->analysis,
                                                    scored->analysis.attempts.at(attempt));
      },
      [this](std::shared_ptr<const TrialFigures> figures) {
        figures_ = std::move(figures);
        chosenMove_ = -1;
        facts_->setText(factsOf(figures_->attempt));
        moves_->display(movesTable({figures_, &figures_->attempt}));
        replay_->display(figures_);
        for (QWidget* ofMoves : std::initializer_list<QWidget*>{moves_, timeline_}) {
          ofMoves->setVisible(!figures_->attempt.isOneTouch());
        }
        grid_->setRowStretch(1, figures_->attempt.isOneTouch() ? 0 : 5);
        grid_->setRowMinimumHeight(1, figures_->attempt.isOneTouch() ? 0 : grid_->rowMinimumHeight(0));
      });
}

void TrialPage::markMove(int move) {
  if (std::exchange(chosenMove_, move) != move) {
    moves_->setSelectedRow(move - 1);
    for (FigureView* view : {space_, timeline_}) {
      view->setAccessibleDescription(move == 0 ? QString() : tr("Move %1 is chosen").arg(move));
      view->update();
    }
  }
}

}  // namespace towerlab
