#pragma once

#include <QPainter>

#include <functional>
#include <vector>

// What the figures share. All of them take their sizes from the painter's font.

namespace towerlab {

double lineHeight(const QPainter& painter);

/// `alignment` says which side of the text lies at `anchor`.
void paintLabel(QPainter& painter, QPointF anchor, Qt::Alignment alignment, const QString& text,
                const QColor& colour);
/// In place of a figure that has nothing to show.
void paintRemark(QPainter& painter, const QRectF& area, const QString& text);

/// The marks differ in shape, so that they can be told apart in grey.
void paintPauseMark(QPainter& painter, QPointF centre);
void paintViolationMark(QPainter& painter, QPointF centre);
void paintPutBackMark(QPainter& painter, QPointF centre);

/// Marks follow the font, so this makes them smaller where there are many.
void fitMarksTo(QPainter& painter, std::size_t moves);

struct LegendEntry {
  std::function<void(QPainter&, QPointF)> paintSample;
  QString text;
};
LegendEntry lineEntry(const QPen& pen, const QString& text);
/// Along the bottom of `area`, in as many lines as it takes. Returns what is left above.
QRectF paintLegend(QPainter& painter, const QRectF& area, const std::vector<LegendEntry>& entries);

/// 1, 2 or 5 times a power of ten: the least that covers `range` in no more than `steps`.
double roundStep(double range, double steps);

/// A vertical scale with round ticks, which includes 0.
class ValueAxis {
 public:
  ValueAxis(const QRectF& plot, double least, double most, double smallestStep, double tickSpacing);

  double y(double value) const;
  double top() const { return top_; }
  /// The ticks, their lines across the plot, and the title above them.
  void paint(QPainter& painter, const QString& title) const;

 private:
  QRectF plot_;
  double step_;
  double bottom_;
  double top_;
};

/// How much room the ticks need to the left of a plot.
double axisWidth(const QPainter& painter);

}  // namespace towerlab
