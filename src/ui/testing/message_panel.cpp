#include "ui/testing/message_panel.h"

#include <algorithm>

#include "ui/widgets/controls.h"

namespace towerlab {

MessagePanel::MessagePanel(QWidget* parent)
    : QWidget(parent),
      title_(makeLabel("screenTitle")),
      body_(makeLabel("screenBody")),
      button_(makeButton("continueButton", {}, Emphasis::Primary)) {
  // A button's own click would come without the stamp of the press.
  setAttribute(Qt::WA_TransparentForMouseEvents);
  button_->setFocusPolicy(Qt::NoFocus);
  title_->setAlignment(Qt::AlignCenter);
  for (QWidget* part : std::initializer_list<QWidget*>{title_, body_, button_}) {
    part->setParent(this);
  }
}

void MessagePanel::display(const ScreenText& text, const QRect& area, int textSize) {
  constexpr int smallestText = 8;
  constexpr int longText = 450;
  setGeometry(area);
  title_->setText(text.title);
  body_->setText(text.body);
  button_->setText(text.button);
  button_->setVisible(!text.button.isEmpty());
  setTextSize(title_, textSize * 1.6, true);
  setTextSize(button_, textSize * 1.1, true);

  const int gap = textSize;
  const int columnWidth =
      std::min(area.width() - (2 * gap), textSize * (text.body.size() > longText ? 46 : 34));
  const int titleHeight = title_->heightForWidth(columnWidth);
  const QSize buttonSize(std::max(button_->sizeHint().width(), textSize * 11), textSize * 3);
  const int heightOfRest = titleHeight + buttonSize.height() + (2 * gap);
  for (int size = textSize; size >= smallestText; --size) {
    setTextSize(body_, size);
    if (heightOfRest + body_->heightForWidth(columnWidth) + gap <= area.height()) {
      break;
    }
  }
  const int bodyHeight = std::min(body_->heightForWidth(columnWidth), area.height() - heightOfRest);
  const bool isShort = bodyHeight < 4 * body_->fontMetrics().height();
  body_->setAlignment(isShort ? Qt::AlignHCenter : Qt::AlignLeft);

  const int left = (area.width() - columnWidth) / 2;
  title_->setGeometry(left, (area.height() - heightOfRest - bodyHeight) / 2, columnWidth, titleHeight);
  body_->setGeometry(left, title_->geometry().bottom() + (gap * 2 / 3), columnWidth, bodyHeight);
  button_->setGeometry(
      {QPoint((area.width() - buttonSize.width()) / 2, body_->geometry().bottom() + (gap * 4 / 3)),
       buttonSize});
  show();
}

bool MessagePanel::isOnButton(QPointF point) const {
  return !isHidden() && !button_->isHidden() &&
         button_->geometry().translated(pos()).contains(point.toPoint());
}

}  // namespace towerlab
