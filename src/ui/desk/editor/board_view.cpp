#include "ui/desk/editor/board_view.h"

#include <QApplication>
#include <QMouseEvent>

#include <utility>

#include "drawing/figures/chart_parts.h"
#include "drawing/theme.h"
#include "ui/testing/input/key_meaning.h"

namespace towerlab {

BoardView::BoardView(const QString& objectName, const QString& accessibleName, Reach reach) : reach_(reach) {
  setObjectName(objectName);
  setAccessibleName(accessibleName);
  setFocusPolicy(Qt::StrongFocus);
  setMinimumSize(200, 150);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  setCursor(Qt::PointingHandCursor);
}

void BoardView::display(const Puzzle& puzzle, const Position& position) {
  if (const Problem board{puzzle, position, position}; board != board_) {
    board_ = board;
    putBack();
  }
  setAccessibleDescription(tr("Each peg from the bottom: %1").arg(QString::fromStdString(position.text())));
  update();
}

void BoardView::setOverlay(const Overlay& overlay) {
  overlay_ = overlay;
  update();
}

void BoardView::putBack() {
  held_.reset();
  pressedAt_.reset();
  draggedTo_.reset();
  update();
}

BoardGeometry BoardView::boardGeometry() const {
  return {QRectF(rect()).adjusted(10, 10, -10, -8 - fontMetrics().height()), board_, true};
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(hasFocus() ? colours::accent : colours::line);
  painter.setBrush(colours::card);
  painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
  const BoardGeometry geometry = boardGeometry();
  for (Peg peg = 0; peg < board_.start.pegCount(); ++peg) {
    paintLabel(painter, {geometry.column(peg).center().x(), height() - 5.0},
               Qt::AlignHCenter | Qt::AlignBottom, QString::fromStdString(pegName(peg)), colours::quietInk);
  }
  BoardPicture shown = picture();
  if (overlay_.cue && overlay_.travelled > 0) {
    shown = pictureOfMove(shown.position, *overlay_.cue, overlay_.travelled, geometry, false);
  }
  shown.cue = overlay_.cue;
  shown.refused = overlay_.refused;
  paintBoard(painter, geometry, shown);
  // Hints name the disks by number.
  for (Peg peg = 0; reach_ == Reach::TopPieces && peg < shown.position.pegCount(); ++peg) {
    for (int level = 0; level < shown.position.height(peg) - (shown.lifted == peg ? 1 : 0); ++level) {
      const Piece piece = shown.position.stack(peg)[level];
      paintLabel(painter, geometry.piece(piece, peg, level).center(), Qt::AlignCenter, QString::number(piece),
                 colours::ofSymbolOn(colours::ofPiece(piece)));
    }
  }
}

void BoardView::mousePressEvent(QMouseEvent* event) {
  if (event->button() == Qt::LeftButton) {
    liftOrPut(pieceAt(event->position()), boardGeometry().pegAt(event->position().x()));
    pressedAt_ = held_ ? std::optional(event->position()) : std::nullopt;
  }
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
  if (pressedAt_ && (draggedTo_ || (event->position() - *pressedAt_).manhattanLength() >
                                       QApplication::startDragDistance())) {
    draggedTo_ = event->position();
    update();
  }
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton || !std::exchange(pressedAt_, std::nullopt)) {
    return;
  }
  const Peg peg = boardGeometry().pegAt(event->position().x());
  if (std::cmp_not_equal(peg, board_.start.pegsByPiece()[held_.value()]) ||
      (draggedTo_ && reach_ == Reach::AnyPiece)) {
    liftOrPut(std::nullopt, peg);
  }
  // Otherwise the hand only shook, and the piece stays lifted.
  draggedTo_.reset();
  update();
}

void BoardView::keyPressEvent(QKeyEvent* event) {
  if (const std::optional<Peg> peg = pegNamedBy(*event); peg && *peg < board_.start.pegCount()) {
    liftOrPut(board_.start.top(*peg), *peg);
  } else {
    QWidget::keyPressEvent(event);
  }
}

std::optional<Piece> BoardView::pieceAt(QPointF point) const {
  const BoardGeometry geometry = boardGeometry();
  const Peg peg = geometry.pegAt(point.x());
  for (int level = 0; const Piece piece : board_.start.stack(peg)) {
    if (reach_ == Reach::AnyPiece && geometry.piece(piece, peg, level++).contains(point)) {
      return piece;
    }
  }
  return board_.start.top(peg);
}

void BoardView::liftOrPut(std::optional<Piece> piece, Peg peg) {
  if (const std::optional<Piece> held = held_) {
    putBack();
    Q_EMIT piecePut(*held, peg);
  } else if (piece) {
    held_ = piece;
    Q_EMIT pieceLifted();
    update();
  }
}

BoardPicture BoardView::picture() const {
  if (!held_) {
    return {board_.start};
  }
  // Only a top piece can be drawn in the air.
  const Peg peg = board_.start.pegsByPiece()[*held_];
  Position::Stacks stacks = board_.start.stacks();
  std::erase(stacks[peg], *held_);
  stacks[peg].push_back(*held_);
  return {Position::of(stacks), peg, draggedTo_};
}

}  // namespace towerlab
