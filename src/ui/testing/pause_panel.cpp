#include "ui/testing/pause_panel.h"

#include <QBoxLayout>

#include "ui/widgets/controls.h"

namespace towerlab {

PausePanel::PausePanel(QWidget* parent, LiveSession& session, const QString& title)
    : QWidget(parent),
      session_(session),
      title_(makeLabel("pauseTitle", title)),
      question_(
          makeLabel("pauseQuestion", tr("Examiner: go on, or abort the session? All that was done is kept.\n"
                                        "Skip a puzzle that is given up; repeat one that was disturbed."))),
      controls_(new ExaminerControls(session)),
      noteCount_(makeLabel("noteCount")) {
  for (QLabel* label : {title_, question_, noteCount_}) {
    label->setAlignment(Qt::AlignCenter);
  }
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(4, 0, 4, 0);
  column->addStretch();
  column->addWidget(title_);
  column->addWidget(question_);
  column->addWidget(controls_, 0, Qt::AlignHCenter);
  column->addWidget(noteCount_);
  hide();
}

void PausePanel::display(const QRect& area, int textSize) {
  setTextSize(title_, textSize * 1.6, true);
  setTextSize(question_, textSize * 0.8);
  setTextSize(noteCount_, textSize * 0.75);
  controls_->setTypeSize(textSize * 0.75);
  controls_->refresh();
  const std::size_t notes = session_.session().notes.size();
  noteCount_->setText(notes == 0 ? " " : tr("Notes kept: %1").arg(notes));
  layout()->setSpacing(textSize / 2);
  setGeometry(area);
  // No button takes the focus: Space is the key that the participant has been taught.
  show();
}

void PausePanel::dismiss() {
  if (!isHidden()) {
    window()->setFocus();
    hide();
    controls_->keepNote();
  }
}

}  // namespace towerlab
