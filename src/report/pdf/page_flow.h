#pragma once

#include <QPainter>

#include <functional>

#include "report/participant_text.h"
#include "report/text_table.h"

namespace towerlab {

/// Lays text, tables and figures down one page after another, in units of 1/96 inch. No text is taken for
/// markup.
class PageFlow {
 public:
  /// `turnPage` finishes the page and begins the next.
  PageFlow(QPainter& painter, const QRectF& body, std::function<void()> turnPage);

  static QFont font(int pixels, bool isBold = false);

  void title(const QString& text);
  /// It stays with the first `keepWith` of what follows.
  void heading(const QString& text, double keepWith = 40);
  void paragraph(const QString& text, const QColor& colour);
  void bullets(const QStringList& lines, const QColor& colour);
  /// In two columns.
  void facts(const Facts& facts);
  /// `wideColumn` wraps, and takes the room that the others leave.
  void table(const TextTable& table, int wideColumn);
  void figure(double height, const std::function<void(QPainter&, const QRectF&)>& paint);

  void leaveGap() { y_ += 8; }
  void newPage();
  int page() const { return page_; }
  double roomLeft() const { return body_.bottom() - y_; }
  double pageHeight() const { return body_.height(); }

 private:
  struct Cell {
    QString text;
    double left = 0;
    double width = 0;
    QColor colour;
    Qt::Alignment alignment = Qt::AlignLeft;
  };

  void need(double height);
  /// Side by side, line for line, so that even one that is longer than a page loses nothing.
  void write(const std::vector<Cell>& cells, const QFont& font, const std::function<void()>& onNewPage = {});
  void rule(const QColor& colour);

  QPainter& painter_;
  QRectF body_;
  std::function<void()> turnPage_;
  double y_;
  int page_ = 1;
};

}  // namespace towerlab
