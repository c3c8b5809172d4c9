#include "ui/testing/trial_painting.h"

#include "drawing/board_painting.h"
#include "drawing/colours.h"
#include "ui/testing/wording.h"

namespace towerlab {
namespace {

void paintText(QPainter& painter, const QRectF& area, const QString& text, int size, const QColor& colour,
               bool isBold) {
  QFont font = painter.font();
  font.setPixelSize(size);
  font.setBold(isBold);
  painter.setFont(font);
  painter.setPen(colour);
  painter.drawText(area, Qt::AlignCenter | Qt::TextWordWrap, text);
}

}  // namespace

void paintGoal(QPainter& painter, const ScreenLayout& layout, const Problem& problem) {
  const double corner = layout.textSize() * 0.6;
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(QPen(colours::line, 2));
  painter.setBrush(colours::card);
  painter.drawRoundedRect(layout.goalCard(), corner, corner);
  paintText(painter, layout.goalCaption(), Wording::goal(), layout.textSize(), colours::quietInk, true);
  paintBoard(painter, layout.goal(problem), {problem.goal});
}

void paintMessage(QPainter& painter, const ScreenLayout& layout, const QString& message, bool isWarning) {
  paintText(painter, layout.messageLine(), message, layout.textSize(),
            isWarning ? colours::warning : colours::quietInk, isWarning);
}

}  // namespace towerlab
