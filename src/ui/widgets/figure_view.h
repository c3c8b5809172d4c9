#pragma once

#include <QPainter>
#include <QWidget>

#include <functional>

namespace towerlab {

/// A white card with a figure in it.
class FigureView : public QWidget {
  Q_OBJECT
 public:
  using Paint = std::function<void(QPainter&, const QRectF& area)>;

  FigureView(const QString& objectName, const QString& accessibleName, Paint paint);

 Q_SIGNALS:
  void pressed(QPointF point);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;

 private:
  Paint paint_;
};

}  // namespace towerlab
