#include "ui/widgets/theme.h"

#include <QApplication>
#include <QScreen>

#include "drawing/colours.h"
#include "drawing/lettering.h"

namespace towerlab {

void applyTheme() {
  QApplication::setStyle("Fusion");
  QPalette palette(colours::card, colours::page);
  for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
    palette.setColor(QPalette::Active, role, colours::ink);
    palette.setColor(QPalette::Inactive, role, colours::ink);
  }
  palette.setColor(QPalette::Base, colours::card);
  palette.setColor(QPalette::AlternateBase, colours::page);
  palette.setColor(QPalette::PlaceholderText, colours::quietInk);
  palette.setColor(QPalette::Highlight, colours::accent);
  palette.setColor(QPalette::HighlightedText, colours::card);
  QApplication::setPalette(palette);

  QFont font = withOwnTypefaces(QApplication::font());
  font.setPointSizeF(std::max(font.pointSizeF(), 11.0));
  QApplication::setFont(font);
}

void centreOn(QWidget& window, QScreen* screen, QSize size) {
  QRect geometry(QPoint(), size.boundedTo(screen->availableSize()));
  geometry.moveCenter(screen->availableGeometry().center());
  window.setScreen(screen);
  window.setGeometry(geometry);
}

void setTextSize(QWidget* widget, double pixels, bool isBold) {
  QFont font = widget->font();
  font.setPixelSize(qRound(pixels));
  font.setBold(isBold);
  widget->setFont(font);
}

void setTextColour(QWidget* widget, const QColor& colour) {
  QPalette palette = widget->palette();
  palette.setColor(QPalette::WindowText, colour);
  widget->setPalette(palette);
}

}  // namespace towerlab
