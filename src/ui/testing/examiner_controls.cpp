#include "ui/testing/examiner_controls.h"

#include <QBoxLayout>
#include <QKeyEvent>

#include "drawing/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/pages/flow_layout.h"

namespace towerlab {

ExaminerControls::ExaminerControls(LiveSession& session)
    : session_(session),
      pause_(makeButton("resumeButton", {}, Emphasis::Primary)),
      giveUp_(makeButton("giveUpButton", tr("They give up"), Emphasis::Secondary)),
      skip_(makeButton("skipButton", tr("Skip it as unsolved"), Emphasis::Secondary)),
      repeat_(makeButton("repeatButton", tr("Repeat it"), Emphasis::Secondary)),
      instructions_(makeButton("instructionsButton", {}, Emphasis::Secondary)),
      abort_(makeButton("abortButton", {}, Emphasis::Secondary)),
      note_(new QLineEdit) {
  pause_->setToolTip(tr("Escape, or Ctrl+Shift+P"));
  giveUp_->setToolTip(
      tr("The participant wishes to stop this problem. It is scored as unsolved. Ctrl+Shift+G"));
  skip_->setToolTip(tr("You leave this problem out. It is scored as unsolved. Ctrl+Shift+S"));
  connect(giveUp_, &QPushButton::clicked, this, [this] { session_.give(Action::GiveUp); });
  connect(instructions_, &QPushButton::clicked, this,
          [this] { session_.showInstructionsAgain(!session_.showsInstructionsAgain()); });
  repeat_->setToolTip(
      tr("For when it was disturbed: the new attempt is scored, and is flagged. Ctrl+Shift+R"));
  abort_->setToolTip(tr("It pauses first, and asks again. All that was done is kept."));
  connect(pause_, &QPushButton::clicked, this,
          [this] { session_.give(session_.state().pausedAt ? Action::Resume : Action::Pause); });
  connect(skip_, &QPushButton::clicked, this, [this] { session_.give(Action::Skip); });
  connect(repeat_, &QPushButton::clicked, this, [this] { session_.give(Action::Repeat); });
  connect(abort_, &QPushButton::clicked, this, &ExaminerControls::abortIfSure);

  note_->setObjectName("note");
  note_->setAccessibleName(tr("Note"));
  note_->setPlaceholderText(tr("Type a note, and press Return to keep it"));

  note_->installEventFilter(this);
  connect(note_, &QLineEdit::textEdited, this,
          [this](const QString& text) { session_.draftNote(text.trimmed().toStdString()); });

  auto* buttons = new FlowLayout(sizes::betweenControls);
  for (QPushButton* button : {pause_, giveUp_, skip_, repeat_, instructions_, abort_}) {
    button->setAutoDefault(true);
    buttons->addWidget(button);
  }
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 0, 0, 0);
  column->addLayout(buttons);
  column->addWidget(note_);
  refresh();
}

void ExaminerControls::refresh() {
  const SessionState& state = session_.state();
  pause_->setText(state.pausedAt ? tr("Resume") : tr("Pause"));
  pause_->setEnabled(state.phase != Phase::Ended);
  skip_->setEnabled(state.maySkip());
  giveUp_->setEnabled(state.phase == Phase::Solving);
  instructions_->setText(session_.showsInstructionsAgain() ? tr("Hide instructions")
                                                           : tr("Show instructions"));
  instructions_->setEnabled(state.phase != Phase::Ended);
  repeat_->setEnabled(state.mayRepeat());
  if (!state.pausedAt) {
    askedToAbortAt_.reset();
  }
  abort_->setText(askedToAbortAt_ ? tr("Yes, end the test") : tr("End the test early…"));
  abort_->setEnabled(state.phase != Phase::Ended);
}

/// An aborted session cannot be resumed, so it takes two clicks, and a double click is only one.
void ExaminerControls::abortIfSure() {
  constexpr Millis doubleClickTime{900};
  if (!askedToAbortAt_) {
    session_.give(Action::Pause);
    askedToAbortAt_ = session_.clock().now();
    refresh();
  } else if (session_.clock().now() - *askedToAbortAt_ >= doubleClickTime) {
    session_.give(Action::Abort);
  }
}

void ExaminerControls::setTypeSize(double pixels) {
  for (QPushButton* button : {pause_, giveUp_, skip_, repeat_, instructions_, abort_}) {
    setTextSize(button, pixels, button == pause_);
  }
  setTextSize(note_, pixels);
  layout()->setSpacing(qRound(pixels * 0.6));
}

void ExaminerControls::beginNote() {
  isWritingNote_ = true;
  note_->setFocus();
}

void ExaminerControls::keepNote() {
  isWritingNote_ = false;
  note_->clear();
  window()->setFocus();
  session_.keepDraft();
}

bool ExaminerControls::eventFilter(QObject* /*watched*/, QEvent* event) {
  isWritingNote_ = isWritingNote_ || event->type() == QEvent::FocusIn;
  if (event->type() != QEvent::KeyPress) {
    return false;
  }
  // The field would let Return go on to its window, where it passes a screen.
  const int key = static_cast<QKeyEvent*>(event)->key();
  const bool isReturn = key == Qt::Key_Return || key == Qt::Key_Enter;
  if (isReturn) {
    keepNote();
  }
  return isReturn;
}

}  // namespace towerlab
