#pragma once

#include <QRectF>

#include <optional>

#include "drawing/board/board_geometry.h"

namespace towerlab {

/// How the testing window is divided, at any size.
class ScreenLayout {
 public:
  explicit ScreenLayout(QSizeF size) : size_(size) {}

  /// The size of ordinary text in pixels, from which all other sizes follow.
  int textSize() const;

  QRectF whole() const { return band(0, 1); }
  /// Everything above the board.
  QRectF top() const;
  QRectF goalCard() const;
  QRectF goalCaption() const;
  QRectF messageLine() const;
  QRectF moveCounter() const;
  QRectF clock() const;
  QRectF restartButton() const;
  QRectF photodiodePatch() const;
  QRectF keyLabel(Peg peg, const Problem& problem) const;
  BoardGeometry goal(const Problem& problem) const;
  BoardGeometry board(const Problem& problem) const;

  /// A peg takes any press in its column, from the top of the board to the window's lower edge.
  QRectF pegArea(Peg peg, const Problem& problem) const;
  std::optional<Peg> pegAt(QPointF point, const Problem& problem) const;
  /// A dragged piece drops onto a peg from any height in the window.
  std::optional<Peg> pegBelow(QPointF point, const Problem& problem) const;

 private:
  /// Across the window, between two fractions of its height.
  QRectF band(double from, double to) const;

  /// The part of a band that lies to the left of the goal.
  QRectF besideGoal(double from, double to) const;

  QSizeF size_;
};

}  // namespace towerlab
