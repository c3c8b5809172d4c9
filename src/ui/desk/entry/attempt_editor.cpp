#include "ui/desk/entry/attempt_editor.h"

#include <QFormLayout>
#include <QKeyEvent>

#include "drawing/board/board_with_goal.h"
#include "drawing/lettering.h"
#include "exchange/csv/typed_values.h"
#include "report/sentences.h"
#include "report/session_text.h"
#include "ui/testing/input/key_meaning.h"
#include "ui/testing/scene/scene.h"

namespace towerlab {

AttemptEditor::AttemptEditor(std::function<Millis()> now)
    : now_(std::move(now)),
      tabs_(new QTabWidget),
      board_(new FigureView("entryBoard", tr("The board"),
                            [this](QPainter& painter, const QRectF& area) {
                              const Play play = attempt_->play();
                              const bool wasRefused =
                                  !attempt_->presses().empty() && attempt_->presses().back().violation;
                              geometry_ = paintBoardWithGoal(
                                  painter, area, attempt_->trial().problem,
                                  {.position = play.position,
                                   .lifted = play.held,
                                   .refused = wasRefused ? attempt_->presses().back().peg : std::nullopt});
                            })),
      status_(makeLabel("entryStatus")),
      outcome_(makeComboBox("tallyOutcome")),
      moves_(makeField("tallyMoves", tr("Needed"))),
      violations_(makeField("tallyViolations", tr("Empty if not counted"))),
      firstMove_(makeField("firstMoveTime", tr("Not timed"))),
      total_(makeField("totalTime", tr("Not timed"))),
      clock_(makeCommandButton("clockButton", {}, this, &AttemptEditor::startOrStop)),
      error_(new ErrorView("fieldError")) {
  tabs_->setObjectName("entryTabs");
  tabs_->addTab(makeMovesTab(), tr("&Move by move"));
  tabs_->addTab(makeTotalsTab(), tr("&Totals only"));
  connect(tabs_, &QTabWidget::currentChanged, this, [this](int tab) {
    if (attempt_ != nullptr && attempt_->isTally != (tab == 1)) {
      change([&] { attempt_->isTally = tab == 1; });
    }
  });
  for (QLineEdit* field : {moves_, violations_, firstMove_, total_}) {
    connect(field, &QLineEdit::editingFinished, this, [this] { change([] {}); });
  }
  connect(outcome_, &QComboBox::activated, this, [this] { change([] {}); });
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 0, 0, 0);
  column->addWidget(tabs_, 1);
  column->addLayout(makeTimes());
  column->addWidget(error_);
  ticker_.setInterval(Millis(200));
  connect(&ticker_, &QTimer::timeout, this, [this] {
    stopwatch_.follow(*attempt_, now_());
    refresh();
  });
}

void AttemptEditor::edit(EnteredAttempt& attempt) {
  attempt_ = &attempt;
  stopwatch_ = {};
  tabs_->setCurrentIndex(attempt.isTally ? 1 : 0);
  outcome_->setCurrentIndex(attempt.totals.solved ? outcome_->findData(*attempt.totals.solved) : 0);
  refresh();
  (attempt.isTally ? static_cast<QWidget*>(outcome_) : board_)->setFocus();
}

void AttemptEditor::release() {
  // Whoever asks shows any error.
  error_->hide();
  readFields();
  stopwatch_.stop(*attempt_, now_());
  refresh();
}

QString AttemptEditor::describe(const EnteredAttempt& attempt) {
  const EnteredAttempt::Totals& totals = attempt.totals;
  if (attempt.isBlank()) {
    return "–";
  }
  if (!attempt.isTally) {
    return SessionText::outcome(attempt.ending().value_or(Outcome::Unsolved)) + ", " +
           countOf(attempt.play().moves, "move");
  }
  if (!totals.solved || !totals.moves) {
    return tr("Incomplete");
  }
  return SessionText::outcome(*totals.solved ? Outcome::Solved : Outcome::Unsolved) + ", " +
         countOf(*totals.moves, "move");
}

void AttemptEditor::keyPressEvent(QKeyEvent* event) {
  if (attempt_->isTally || event->isAutoRepeat()) {
    event->ignore();
  } else if (event->matches(QKeySequence::Undo) || event->key() == Qt::Key_Backspace) {
    change([this] { attempt_->undo(); });
  } else if (event->key() == Qt::Key_V) {
    change([this] { attempt_->breakRule(); });
  } else if (event->key() == Qt::Key_Space) {
    startOrStop();
  } else if (const auto peg = pegNamedBy(*event)) {
    change([&] { attempt_->press(*peg); });
  } else {
    QWidget::keyPressEvent(event);
  }
}

QWidget* AttemptEditor::makeMovesTab() {
  board_->setFocusPolicy(Qt::StrongFocus);
  board_->setMinimumHeight(200);
  connect(board_, &FigureView::pressed, this,
          [this](QPointF point) { change([&] { attempt_->press(geometry_.value().pegAt(point.x())); }); });
  auto* row = new QHBoxLayout;
  row->addWidget(status_, 1);
  for (QPushButton* button : {makeCommandButton("ruleButton", tr("Rule broken (V)"), this,
                                                [this] { change([this] { attempt_->breakRule(); }); }),
                              makeCommandButton("undoButton", tr("Undo"), this,
                                                [this] { change([this] { attempt_->undo(); }); })}) {
    button->setFocusPolicy(Qt::NoFocus);
    row->addWidget(button);
  }
  auto* tab = new QWidget;
  auto* column = new QVBoxLayout(tab);
  column->addWidget(board_, 1);
  column->addLayout(row);
  column->addWidget(makeQuietLabel(
      {}, tr("Two keys a move: the peg that it left, then the peg that it reached (1 2 3, or A B C). "
             "Backspace undoes, Space works the clock, and Return goes to the next trial.")));
  return tab;
}

QWidget* AttemptEditor::makeTotalsTab() {
  outcome_->addItem(QString());
  outcome_->addItem(tr("Solved"), true);
  outcome_->addItem(tr("Not solved"), false);
  auto* tab = new QWidget;
  auto* form = new QFormLayout(tab);
  form->addRow(tr("&Outcome"), outcome_);
  form->addRow(tr("Mo&ves within the rules"), moves_);
  form->addRow(tr("V&iolations"), violations_);
  levelCaptions(*form);
  form->addRow(
      makeQuietLabel({}, tr("Totals give no path, so an unsolved trial has no planning efficiency, and "
                            "then neither has the session.")));
  return tab;
}

QLayout* AttemptEditor::makeTimes() {
  auto* row = new QHBoxLayout;
  for (const auto& [field, caption] :
       {std::pair(firstMove_, tr("Fi&rst move (s)")), std::pair(total_, tr("Tota&l (s)"))}) {
    auto* label = new QLabel(caption);
    label->setBuddy(field);
    field->setAccessibleName(QString(caption).remove('&'));
    field->setToolTip(
        tr("From the start of the trial: seconds, like 12.5, or minutes and seconds, like 1:05."));
    row->addWidget(label);
    row->addWidget(field, 1);
  }
  clock_->setFocusPolicy(Qt::NoFocus);
  row->addWidget(clock_);
  return row;
}

void AttemptEditor::readFields() {
  const auto read = [](const QLineEdit* field, const QString& name, auto parse, auto& value) {
    if (field->isModified()) {
      value = within(name.toStdString(), [&] { return parse(field->text().toStdString()); });
    }
  };
  const QVariant solved = outcome_->currentData();
  attempt_->totals.solved = solved.isValid() ? std::optional(solved.toBool()) : std::nullopt;
  read(moves_, tr("Moves"), typedCount, attempt_->totals.moves);
  read(violations_, tr("Violations"), typedCount, attempt_->totals.violations);
  read(firstMove_, tr("First move"), typedDuration, attempt_->firstMove);
  read(total_, tr("Total time"), typedDuration, attempt_->total);
  for (QLineEdit* field : {moves_, violations_, firstMove_, total_}) {
    field->setModified(false);
  }
}

void AttemptEditor::change(const std::function<void()>& work) {
  // The time may have run out since the last tick.
  stopwatch_.follow(*attempt_, now_());
  work();
  error_->attempt([this] { readFields(); });
  stopwatch_.follow(*attempt_, now_());
  refresh();
}

void AttemptEditor::startOrStop() {
  change([this] {
    if (stopwatch_.isRunning()) {
      stopwatch_.stop(*attempt_, now_());
    } else if (attempt_->isTally || !attempt_->isOver()) {
      stopwatch_.start(*attempt_, now_());
    }
  });
}

void AttemptEditor::refresh() {
  const auto put = [](QLineEdit* field, const auto& value, const auto& text) {
    if (!field->isModified()) {
      field->setText(value ? text(*value) : QString());
    }
  };
  const auto count = [](int number) { return QString::number(number); };
  const auto seconds = [](Millis time) {
    return QString::number(static_cast<double>(time.count()) / 1000, 'g', 9);
  };
  put(moves_, attempt_->totals.moves, count);
  put(violations_, attempt_->totals.violations, count);
  put(firstMove_, attempt_->firstMove, seconds);
  put(total_, attempt_->total, seconds);
  const Play play = attempt_->play();
  const std::optional<Outcome> ending = attempt_->ending();
  status_->setText((ending ? SessionText::outcome(*ending) + ": " : QString()) + countOf(play.moves, "move") +
                   ", " + countOf(play.violations, "violation"));
  clock_->setText(
      stopwatch_.isRunning()
          ? tr("Stop at %1")
                .arg(minutesAndSeconds(std::chrono::floor<std::chrono::seconds>(stopwatch_.elapsed(now_()))))
          : tr("Start the clock"));
  if (!stopwatch_.isRunning()) {
    ticker_.stop();
    awake_.reset();
  } else if (!ticker_.isActive()) {
    ticker_.start();
    awake_.emplace();
  }
  board_->update();
  Q_EMIT attemptChanged();
}

}  // namespace towerlab
