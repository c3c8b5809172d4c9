#include "ui/desk/free_play/free_play_page.h"

#include <QScrollArea>

#include "drawing/lettering.h"
#include "drawing/theme.h"
#include "report/core_messages.h"
#include "report/sentences.h"
#include "scoring/attempt_scores.h"
#include "ui/testing/hold_button.h"
#include "ui/testing/scene/scene.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/figure_view.h"

namespace towerlab {
namespace {

/// The share of a shown move's time in which the piece travels. The rest, before it, is for reading.
constexpr double travelShare = 0.55;

QString paragraphs(const std::vector<std::string>& texts) {
  QStringList lines;
  std::ranges::transform(texts, std::back_inserter(lines), [](const std::string& text) {
    return translatedMessage(QString::fromStdString(text));
  });
  return lines.join("\n\n");
}

}  // namespace

FreePlayPage::FreePlayPage(std::function<Millis()> now)
    : now_(std::move(now)),
      board_(new BoardView("playBoard", tr("The board"), BoardView::Reach::TopPieces)),
      disks_(makeComboBox("playDisks")),
      speed_(makeComboBox("playSpeed")),
      moves_(makeLabel("playMoves")),
      remaining_(makeLabel("playRemaining")),
      clock_(makeLabel("playClock")),
      aims_(makeLabel("playAims")),
      advice_(makeHeading("playAdvice", {}, 19)) {
  connect(board_, &BoardView::pieceLifted, this, [this] {
    shown_.reset();
    refused_.reset();
    refresh();
  });
  connect(board_, &BoardView::piecePut, this, &FreePlayPage::put);
  advice_->setAlignment(Qt::AlignCenter);
  advice_->setMinimumHeight(2 * advice_->fontMetrics().lineSpacing());

  const auto [body, footer] = layOutPage(this);
  body->addWidget(makeExitButton(), 0, Qt::AlignLeft);
  body->addLayout(makeTopRow());
  auto* middle = new QHBoxLayout;
  middle->addWidget(board_, 1);
  middle->addWidget(makeSide());
  body->addLayout(middle, 1);
  body->addWidget(advice_);
  footer->addLayout(makeButtons());
  setFocusProxy(board_);
  connect(&timer_, &QTimer::timeout, this, &FreePlayPage::tick);
  begin();
}

QWidget* FreePlayPage::makeExitButton() {
  const auto handOver = [this] {
    isHandedOver_ = true;
    Q_EMIT finished();
  };
  addAction(tr("Back to the &main window"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, this, handOver)
      ->setAutoRepeat(false);
  auto* button = new HoldButton(tr("Examiner: hold for 2 seconds to leave"), now_);
  connect(button, &HoldButton::held, this, handOver);
  setTextSize(button, 13);
  return button;
}

QLayout* FreePlayPage::makeTopRow() {
  for (int disks = FreePlay::fewestDisks; disks <= FreePlay::mostDisks; ++disks) {
    disks_->addItem(countOf(disks, "disk"), disks);
  }
  disks_->setAccessibleName(tr("Number of disks"));
  disks_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  connect(disks_, &QComboBox::currentIndexChanged, this, &FreePlayPage::begin);
  auto* choice = new QVBoxLayout;
  choice->addWidget(makeHeading("title", tr("Free play"), 26));
  choice->addWidget(disks_);
  auto* row = new QHBoxLayout;
  row->addLayout(choice);
  row->addSpacing(12);
  row->addWidget(makeFigureCard(moves_, tr("Moves, and the fewest possible"), 26), 1);
  row->addWidget(makeFigureCard(remaining_, tr("Fewest moves from here"), 26), 1);
  row->addWidget(makeFigureCard(clock_, tr("Time"), 26), 1);
  return row;
}

QWidget* FreePlayPage::makeSide() {
  goal_ = new FigureView("playGoal", tr("The goal"), [this](QPainter& painter, const QRectF& area) {
    paintBoard(painter, {area, play_.problem(), false}, {play_.problem().goal});
  });
  goal_->setFixedHeight(110);
  aims_->setAlignment(Qt::AlignTop);
  auto* scrolling = new QScrollArea;
  scrolling->setFrameShape(QFrame::NoFrame);
  scrolling->setWidgetResizable(true);
  scrolling->setWidget(aims_);
  auto* side = new QWidget;
  side->setFixedWidth(14 * fontMetrics().height());
  auto* column = new QVBoxLayout(side);
  column->setContentsMargins(6, 0, 0, 0);
  column->addWidget(makeHeading({}, tr("Goal"), 16));
  column->addWidget(goal_);
  column->addWidget(scrolling, 1);
  return side;
}

QLayout* FreePlayPage::makeButtons() {
  undo_ = addAction(tr("&Undo"), QKeySequence::Undo, this, [this] {
    interrupt();
    play_.undo();
    refresh();
  });
  hint_ = addAction(tr("&Hint"), Qt::Key_H, this, &FreePlayPage::giveHint);
  solve_ = addAction(tr("&Show the solution, or stop it"), Qt::Key_S, this, &FreePlayPage::playOrStop);
  QAction* again = addAction(tr("Start &again"), Qt::CTRL | Qt::Key_R, this, &FreePlayPage::begin);
  for (const auto& [text, moveTime] : {std::pair(tr("Slowly"), 5000), std::pair(tr("At a steady pace"), 2500),
                                       std::pair(tr("Quickly"), 700), std::pair(tr("Very quickly"), 150)}) {
    speed_->addItem(text, moveTime);
  }
  speed_->setCurrentIndex(1);
  speed_->setAccessibleName(tr("The speed of the solution"));
  speed_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  solveButton_ = makeActionButton("solveButton", {}, solve_);
  auto* row = new QHBoxLayout;
  row->addStretch();
  for (QPushButton* button : {makeActionButton("againButton", tr("Start again"), again),
                              makeActionButton("undoButton", tr("Undo"), undo_),
                              makeActionButton("hintButton", tr("Hint"), hint_), solveButton_}) {
    // The keys stay with the board.
    button->setFocusPolicy(Qt::TabFocus);
    row->addWidget(button);
  }
  row->addWidget(speed_);
  return row;
}

void FreePlayPage::interrupt() {
  hinted_.reset();
  refused_.reset();
  shown_.reset();
  board_->putBack();
  advice_->clear();
  setTextColour(advice_, colours::ink);
  aims_->setText(
      tr("Move the whole tower to peg C, one disk at a time. A larger disk cannot go on a smaller one.\n\n"
         "Drag a disk, or press its peg and then another. The keys 1, 2 and 3 press the pegs too.\n\n"
         "This is no test, and nothing is saved."));
}

void FreePlayPage::begin() {
  interrupt();
  play_ = FreePlay(disks_->currentData().toInt());
  goal_->update();
  board_->setFocus();
  refresh();
}

void FreePlayPage::put(Piece piece, Peg peg) {
  const Move move{play_.position().pegsByPiece()[piece], peg};
  if (move.from != move.to && !play_.isSolved()) {
    interrupt();
    if (!play_.make(move, now_())) {
      refused_ = peg;
      advice_->setText(tr("A larger disk cannot go on a smaller one."));
      setTextColour(advice_, colours::caution);
    }
  }
  refresh();
}

void FreePlayPage::giveHint() {
  interrupt();
  const ExplainedMove move = play_.hint();
  hinted_ = move.move;
  explain(move);
  refresh();
}

void FreePlayPage::playOrStop() {
  if (!std::exchange(shown_, std::nullopt)) {
    interrupt();
    lastTick_ = now_();
    beginShownMove();
  }
  refresh();
}

void FreePlayPage::beginShownMove() {
  const ExplainedMove move = play_.next();
  shown_ = move.move;
  progress_ = 0;
  explain(move);
}

void FreePlayPage::tick() {
  const Millis now = now_();
  progress_ += (now - std::exchange(lastTick_, now)) / FractionalMillis(speed_->currentData().toInt());
  if (shown_ && progress_ >= 1) {
    play_.show(now);
    shown_.reset();
    if (!play_.isSolved()) {
      beginShownMove();
    }
  }
  refresh();
}

void FreePlayPage::explain(const ExplainedMove& move) {
  advice_->setText(translatedMessage(QString::fromStdString(move.sentence)));
  // Of a long chain of aims, only the farthest and the nearest fit.
  constexpr std::ptrdiff_t nearest = 3;
  std::vector<std::string> aims = move.aims;
  if (std::ssize(aims) > nearest + 2) {
    *(aims.erase(aims.begin() + 2, aims.end() - nearest) - 1) = "…";
  }
  aims_->setText(aims.empty() ? tr("Nothing is in its way.") : paragraphs(aims));
}

void FreePlayPage::refresh() {
  board_->display(play_.problem().puzzle, play_.position());
  board_->setOverlay({.cue = shown_ ? shown_ : hinted_,
                      .travelled = shown_ ? (progress_ - (1 - travelShare)) / travelShare : 0,
                      .refused = refused_});
  moves_->setText(tr("%1 / %2").arg(play_.moves()).arg(play_.minimum()));
  remaining_->setText(QString::number(play_.remaining()));
  clock_->setText(minutesAndSeconds(std::chrono::floor<std::chrono::seconds>(play_.elapsed(now_()))));
  undo_->setEnabled(play_.moves() > 0);
  hint_->setEnabled(!play_.isSolved());
  solve_->setEnabled(!play_.isSolved());
  solveButton_->setText(shown_ ? tr("Stop the solution") : tr("Show the solution"));
  if (play_.isSolved()) {
    advice_->setText(result());
    aims_->setText(paragraphs(towerRules(play_.problem())));
  }
  if (const Millis interval(shown_ ? 16 : 250); timer_.intervalAsDuration() != interval) {
    timer_.start(interval);
  }
}

QString FreePlayPage::result() const {
  const FreePlay::Help& help = play_.help();
  const std::optional<double> efficiency = play_.efficiency();
  if (!efficiency) {
    return tr("Solved, with %1 shown. Start again to try it by yourself.")
        .arg(countOf(help.shownMoves, "move"));
  }
  QStringList helps;
  for (const auto& [count, noun] : {std::pair(help.hints, "hint"), std::pair(help.undos, "undo")}) {
    if (count > 0) {
      helps << countOf(count, noun);
    }
  }
  // Rounded down, so that only a perfect game shows 100%.
  return tr("Solved in %1%2. Efficiency %3%: %4.")
      .arg(countOf(play_.moves(), "move"),
           helps.isEmpty() ? QString() : tr(", with %1").arg(helps.join(tr(" and "))),
           QString::number(100 * play_.minimum() / play_.moves()), wordFor(nameOf(tierFor(*efficiency, {}))));
}

}  // namespace towerlab
