#pragma once

#include <QCoreApplication>
#include <QWidget>

#include <functional>

#include "drawing/board/board_painting.h"

namespace towerlab {

/// A board outside any test, whose pieces are moved by dragging, by two presses or by two keys.
class BoardView : public QWidget {
  Q_DECLARE_TR_FUNCTIONS(BoardView)

 public:
  enum class Reach { TopPieces, AnyPiece };

  BoardView(const QString& objectName, const QString& accessibleName, Reach reach);

  /// Any piece in the hand goes back if the position changes.
  void display(const Puzzle& puzzle, const Position& position);
  void putBack();
  BoardGeometry boardGeometry() const;

  /// The peg may be the one that the piece came from. The board does not change until it is told to.
  std::function<void(Piece, Peg)> onPut = [](Piece /*piece*/, Peg /*peg*/) {};
  std::function<void()> onLifted = [] {};
  /// May add to the picture before it is painted.
  std::function<void(BoardPicture&)> adorn = [](BoardPicture& /*picture*/) {};

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  std::optional<Piece> pieceAt(QPointF place) const;
  void liftOrPut(std::optional<Piece> piece, Peg peg);
  BoardPicture picture() const;

  Reach reach_;
  Problem board_ = Problem::tower({}, 3, 3);
  std::optional<Piece> held_;
  /// Both are set only while the button is down.
  std::optional<QPointF> pressedAt_;
  std::optional<QPointF> draggedTo_;
};

}  // namespace towerlab
