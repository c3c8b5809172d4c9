#include "ui/testing/scene/look.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScreen>

#include "drawing/colours.h"
#include "drawing/lettering.h"

namespace towerlab {

namespace {

/// A Return that is still held from the screen before must not press it.
class Button : public QPushButton {
 public:
  using QPushButton::QPushButton;

 protected:
  void keyPressEvent(QKeyEvent* event) override {
    if (!event->isAutoRepeat()) {
      QPushButton::keyPressEvent(event);
    }
  }
};

}  // namespace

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

  QFont font = withOwnTypefaces(QApplication::font());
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

QLabel* makeWarningBar(const QString& objectName) {
  QLabel* bar = makeLabel(objectName);
  bar->setStyleSheet(QString("background: %1; color: %2; padding: 4px 12px;")
                         .arg(colours::warning.name(), colours::card.name()));
  return bar;
}

QLabel* makeQuietLabel(const QString& objectName, const QString& text) {
  QLabel* label = makeLabel(objectName, text);
  setTextColour(label, colours::quietInk);
  return label;
}

QPushButton* makeButton(const QString& objectName, const QString& text, Emphasis emphasis) {
  auto* button = new Button(text);
  button->setObjectName(objectName);
  const bool isPrimary = emphasis == Emphasis::Primary;
  const QColor fill = isPrimary ? colours::accent : colours::card;
  button->setStyleSheet(
      QString(
          "QPushButton { color: %1; background: %2; border: 2px solid %3; border-radius: 8px; outline: none;"
          " padding: 0.4em 1.2em; }"
          "QPushButton:hover, QPushButton:pressed { background: %4; }"
          "QPushButton:focus { border: 2px solid %5; text-decoration: underline; }"
          "QPushButton:disabled { color: %6; background: %7; border-color: %8; }")
          .arg((isPrimary ? colours::card : colours::accent).name(), fill.name(), colours::accent.name(),
               (isPrimary ? fill.darker(120) : colours::accentTint).name(), colours::ink.name(),
               colours::quietInk.name(), colours::page.name(), colours::line.name()));
  return button;
}

void centreOn(QWidget& window, QScreen* screen, QSize size) {
  QRect place(QPoint(), size.boundedTo(screen->availableSize()));
  place.moveCenter(screen->availableGeometry().center());
  window.setScreen(screen);
  window.setGeometry(place);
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
