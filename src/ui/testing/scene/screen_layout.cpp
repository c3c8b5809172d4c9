#include "ui/testing/scene/screen_layout.h"

#include <algorithm>
#include <cmath>

namespace towerlab {
namespace {

constexpr double goalBottom = 0.36;
constexpr double boardTop = 0.45;
constexpr double boardBottom = 0.95;

}  // namespace

int ScreenLayout::textSize() const {
  return std::max(10, static_cast<int>(std::min(size_.height() / 30, size_.width() / 40)));
}

QRectF ScreenLayout::top() const { return band(0, boardTop); }

QRectF ScreenLayout::goalCard() const {
  const QRectF row = band(0.03, goalBottom);
  const double margin = (row.width() - std::min(row.height() * 2.3, row.width() * 0.6)) / 2;
  return row.adjusted(margin, 0, -margin, 0);
}

QRectF ScreenLayout::goalCaption() const {
  const QRectF card = goalCard();
  return {card.topLeft(), QSizeF(card.width(), textSize() * 2)};
}

QRectF ScreenLayout::messageLine() const { return band(goalBottom, boardTop); }

QRectF ScreenLayout::moveCounter() const { return besideGoal(0.11, 0.23); }

QRectF ScreenLayout::clock() const { return besideGoal(0.24, goalBottom); }

QRectF ScreenLayout::restartButton() const {
  return besideGoal(0.14, 0.25).translated(goalCard().right(), 0);
}

QRectF ScreenLayout::photodiodePatch() const {
  const double side = std::floor(std::min(size_.width(), size_.height()) * 0.09);
  return {0, 0, side, side};
}

QRectF ScreenLayout::keyLabel(Peg peg, const Problem& problem) const {
  return pegArea(peg, problem) & band(boardBottom, 1);
}

BoardGeometry ScreenLayout::goal(const Problem& problem) const {
  const double margin = textSize() * 0.7;
  return {goalCard().adjusted(margin, goalCaption().height(), -margin, -margin), problem, false};
}

BoardGeometry ScreenLayout::board(const Problem& problem) const {
  return {band(boardTop, boardBottom), problem, true};
}

QRectF ScreenLayout::pegArea(Peg peg, const Problem& problem) const {
  QRectF area = board(problem).column(peg);
  area.setBottom(size_.height());
  return area;
}

std::optional<Peg> ScreenLayout::pegBelow(QPointF point, const Problem& problem) const {
  return whole().contains(point) ? std::optional(board(problem).pegAt(point.x())) : std::nullopt;
}

std::optional<Peg> ScreenLayout::pegAt(QPointF point, const Problem& problem) const {
  return band(boardTop, 1).contains(point) ? std::optional(board(problem).pegAt(point.x())) : std::nullopt;
}

QRectF ScreenLayout::besideGoal(double from, double to) const {
  QRectF area = band(from, to);
  area.setRight(goalCard().left());
  const double margin = std::max(textSize() * 0.6, (area.width() - (textSize() * 9)) / 2);
  return area.adjusted(margin, 0, -margin, 0);
}

QRectF ScreenLayout::band(double from, double to) const {
  return {0, size_.height() * from, size_.width(), size_.height() * (to - from)};
}

}  // namespace towerlab
