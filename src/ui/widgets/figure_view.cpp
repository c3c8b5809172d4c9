#include "ui/widgets/figure_view.h"

#include <QMouseEvent>

#include "drawing/colours.h"
#include "ui/widgets/controls.h"

namespace towerlab {

FigureView::FigureView(const QString& objectName, const QString& accessibleName, Paint paint)
    : paint_(std::move(paint)) {
  setObjectName(objectName);
  setAccessibleName(accessibleName);
  setTextSize(this, 12);
  setMinimumSize(220, 130);
}

void FigureView::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(hasFocus() ? QPen(colours::accent, 2) : QPen(colours::line));
  painter.setBrush(colours::card);
  painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
  paint_(painter, QRectF(rect()).adjusted(12, 8, -12, -8));
}

void FigureView::mousePressEvent(QMouseEvent* event) { Q_EMIT pressed(event->position()); }

}  // namespace towerlab
