#include "ui/testing/screen_layout.h"

#include <algorithm>

namespace towerlab {
namespace {

constexpr double goalBottom = 0.36;
constexpr double boardTop = 0.45;

}  // namespace

int ScreenLayout::textSize() const {
  return std::max(10, static_cast<int>(std::min(size_.height() / 30, size_.width() / 40)));
}

QRectF ScreenLayout::top() const { return band(0, boardTop); }

QRectF ScreenLayout::goalCard() const {
  const QRectF row = band(0.03, goalBottom);
  const double margin = (row.width() - std::min(row.height() * 2.3, row.width() * 0.7)) / 2;
  return row.adjusted(margin, 0, -margin, 0);
}

QRectF ScreenLayout::goalCaption() const {
  const QRectF card = goalCard();
  return {card.topLeft(), QSizeF(card.width(), textSize() * 2)};
}

QRectF ScreenLayout::messageLine() const { return band(goalBottom, boardTop); }

BoardGeometry ScreenLayout::goal(const Problem& problem) const {
  const double margin = textSize() * 0.7;
  return {goalCard().adjusted(margin, goalCaption().height(), -margin, -margin), problem, false};
}

BoardGeometry ScreenLayout::board(const Problem& problem) const {
  return {band(boardTop, 0.95), problem, true};
}

std::optional<Peg> ScreenLayout::pegAt(QPointF point, const Problem& problem) const {
  return band(boardTop, 1).contains(point) ? std::optional(board(problem).pegAt(point.x())) : std::nullopt;
}

QRectF ScreenLayout::band(double from, double to) const {
  return {0, size_.height() * from, size_.width(), size_.height() * (to - from)};
}

}  // namespace towerlab
