#include "ui/testing/look.h"

#include <QApplication>

#include "drawing/colours.h"

namespace towerlab {

void applyLook() {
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

  QFont font = QApplication::font();
  font.setFamilies({"Noto Sans", font.family()});
  font.setPointSizeF(std::max(font.pointSizeF(), 11.0));
  QApplication::setFont(font);
}

QLabel* makeLabel(const QString& objectName, const QString& text) {
  auto* label = new QLabel;
  label->setObjectName(objectName);
  label->setTextFormat(Qt::PlainText);
  label->setWordWrap(true);
  label->setText(text);
  return label;
}

QPushButton* makeButton(const QString& objectName, const QString& text, Emphasis emphasis) {
  auto* button = new QPushButton(text);
  button->setObjectName(objectName);
  const bool isPrimary = emphasis == Emphasis::Primary;
  const QColor fill = isPrimary ? colours::accent : colours::card;
  button->setStyleSheet(
      QString(
          "QPushButton { color: %1; background: %2; border: 2px solid %3; border-radius: 8px; outline: none;"
          " padding: 0.4em 1.2em; }"
          "QPushButton:hover, QPushButton:pressed { background: %4; }"
          "QPushButton:focus { border: 2px solid %5; text-decoration: underline; }")
          .arg((isPrimary ? colours::card : colours::accent).name(), fill.name(), colours::accent.name(),
               (isPrimary ? fill.darker(120) : colours::accentTint).name(), colours::ink.name()));
  return button;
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
