#pragma once

#include <QWidget>

#include "drawing/board/board_painting.h"

namespace towerlab {

/// A board outside any test, whose pieces are moved by dragging, by two presses or by two keys.
class BoardView : public QWidget {
  Q_OBJECT

 public:
  enum class Reach { TopPieces, AnyPiece };

  BoardView(const QString& objectName, const QString& accessibleName, Reach reach);

  /// Any piece in the hand goes back if the position changes.
  void display(const Puzzle& puzzle, const Position& position);
  void putBack();
  BoardGeometry boardGeometry() const;

  /// What is drawn over the position.
  struct Overlay {
    std::optional<Move> cue;
    /// How far the cue's piece has travelled, from 0 to 1.
    double travelled = 0;
    std::optional<Peg> refused;
  };
  void setOverlay(const Overlay& overlay);

 Q_SIGNALS:
  void pieceLifted();
  /// The peg may be the one that the piece came from. The board does not change until it is told to.
  void piecePut(towerlab::Piece piece, towerlab::Peg peg);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  std::optional<Piece> pieceAt(QPointF point) const;
  void liftOrPut(std::optional<Piece> piece, Peg peg);
  BoardPicture picture() const;

  Reach reach_;
  Overlay overlay_;
  Problem board_ = Problem::tower({}, 3, 3);
  std::optional<Piece> held_;
  /// Both are set only while the button is down.
  std::optional<QPointF> pressedAt_;
  std::optional<QPointF> draggedTo_;
};

}  // namespace towerlab
