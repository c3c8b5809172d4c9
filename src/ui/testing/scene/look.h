#pragma once

#include <QLabel>
#include <QPushButton>

namespace towerlab {

/// The same colours on every desktop, so that a dark theme cannot change the test.
void applyLook();

/// Wraps, and never takes its text for markup.
QLabel* makeLabel(const QString& objectName, const QString& text = {});

/// White on red, for what the examiner must not miss.
QLabel* makeWarningBar(const QString& objectName);
QLabel* makeQuietLabel(const QString& objectName, const QString& text = {});

enum class Emphasis { Primary, Secondary };
QPushButton* makeButton(const QString& objectName, const QString& text, Emphasis emphasis);

/// Places a window in the middle of a screen, at `size` or as much of it as fits.
void centreOn(QWidget& window, QScreen* screen, QSize size);

void setTextSize(QWidget* widget, double pixels, bool isBold = false);
void setTextColour(QWidget* widget, const QColor& colour);

}  // namespace towerlab
