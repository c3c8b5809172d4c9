#include "ui/testing/pause_panel.h"

#include <QBoxLayout>

#include "ui/testing/look.h"

namespace towerlab {

PausePanel::PausePanel(QWidget* parent, const std::function<void(Action)>& choose)
    : QWidget(parent),
      title_(makeLabel("pauseTitle", tr("Paused"))),
      question_(makeLabel("pauseQuestion", tr("Examiner: go on, or abort the session? All that was done is "
                                              "kept.\nIf the participant gives up on a puzzle, skip it."))),
      resume_(makeButton("resumeButton", tr("Resume"), Emphasis::Primary)),
      skip_(makeButton("skipButton", tr("Skip this puzzle"), Emphasis::Secondary)),
      abort_(makeButton("abortButton", tr("Abort the session"), Emphasis::Secondary)) {
  auto* buttons = new QHBoxLayout;
  buttons->addStretch();
  for (const auto& [button, action] : {std::pair(resume_, Action::Resume), std::pair(skip_, Action::Skip),
                                       std::pair(abort_, Action::Abort)}) {
    button->setAutoDefault(true);
    connect(button, &QPushButton::clicked, [choose, chosen = action] { choose(chosen); });
    buttons->addWidget(button);
  }
  buttons->addStretch();

  auto* column = new QVBoxLayout(this);
  column->addStretch();
  for (QLabel* label : {title_, question_}) {
    label->setAlignment(Qt::AlignCenter);
    column->addWidget(label);
  }
  column->addLayout(buttons);
  column->addStretch();
  hide();
}

void PausePanel::display(const QRect& area, int textSize, bool isInTrial) {
  setTextSize(title_, textSize * 1.6, true);
  setTextSize(question_, textSize * 0.85);
  for (QPushButton* button : {resume_, skip_, abort_}) {
    setTextSize(button, textSize * 0.8, true);
  }
  layout()->setSpacing(textSize * 3 / 4);
  skip_->setVisible(isInTrial);
  setGeometry(area);
  if (isHidden()) {
    show();
    resume_->setFocus();
  }
}

}  // namespace towerlab
