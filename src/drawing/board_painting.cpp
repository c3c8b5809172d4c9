#include "drawing/board_painting.h"

#include <algorithm>

#include "drawing/colours.h"
#include "drawing/piece_painting.h"

namespace towerlab {
namespace {

void paintColumnTint(QPainter& painter, const BoardGeometry& geometry, Peg peg, const QColor& tint) {
  const QRectF column = geometry.column(peg);
  const double margin = geometry.base().left() - geometry.column(0).left();
  painter.setPen(Qt::NoPen);
  painter.setBrush(tint);
  painter.drawRoundedRect(column.adjusted(margin, 0, -margin, -geometry.base().height() / 2), margin, margin);
}

/// A cross, so that a refusal does not rest on colour alone.
void paintRefusal(QPainter& painter, const BoardGeometry& geometry, Peg peg) {
  const QRectF place = geometry.liftedPiece(1, peg);
  const double arm = std::min(place.height() * 0.35, geometry.column(peg).height() * 0.06);
  painter.setPen(QPen(colours::warning, arm * 0.5, Qt::SolidLine, Qt::RoundCap));
  painter.drawLine(place.center() + QPointF(-arm, -arm), place.center() + QPointF(arm, arm));
  painter.drawLine(place.center() + QPointF(-arm, arm), place.center() + QPointF(arm, -arm));
}

void paintStand(QPainter& painter, const BoardGeometry& geometry, int pegs) {
  const QRectF base = geometry.base();
  painter.setPen(Qt::NoPen);
  painter.setBrush(colours::wood);
  for (Peg peg = 0; peg < pegs; ++peg) {
    const QRectF pole = geometry.pole(peg).adjusted(0, 0, 0, base.height() * 0.9);
    painter.drawRoundedRect(pole, pole.width() / 2, std::min(pole.width() / 2, base.height() * 0.9));
  }
  painter.drawRoundedRect(base, base.height() / 3, base.height() / 3);
}

}  // namespace

void paintBoard(QPainter& painter, const BoardGeometry& geometry, const BoardPicture& picture) {
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  if (picture.refused) {
    paintColumnTint(painter, geometry, *picture.refused, colours::warningTint);
    paintRefusal(painter, geometry, *picture.refused);
  }
  if (picture.lifted) {
    paintColumnTint(painter, geometry, *picture.lifted, colours::accentTint);
  }
  const Position& position = picture.position;
  paintStand(painter, geometry, position.pegCount());

  const auto paintPiece = geometry.hasBalls() ? paintBall : paintDisk;
  for (Peg peg = 0; peg < position.pegCount(); ++peg) {
    const int resting = position.height(peg) - (peg == picture.lifted ? 1 : 0);
    for (int level = 0; level < resting; ++level) {
      const Piece piece = position.stack(peg)[level];
      paintPiece(painter, geometry.piece(piece, peg, level), piece);
    }
  }
  if (picture.lifted) {
    const Piece piece = position.top(*picture.lifted).value();
    QRectF place = geometry.liftedPiece(piece, *picture.lifted);
    place.moveCenter(picture.liftedAt.value_or(place.center()));
    paintPiece(painter, place, piece);
  }
  painter.restore();
}

}  // namespace towerlab
