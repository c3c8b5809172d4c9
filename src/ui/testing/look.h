#pragma once

#include <QLabel>
#include <QPushButton>

namespace towerlab {

/// The same colours on every desktop, so that a dark theme cannot change the test.
void applyLook();

/// Wraps, and never takes its text for markup.
QLabel* makeLabel(const QString& objectName, const QString& text = {});

enum class Emphasis { Primary, Secondary };
QPushButton* makeButton(const QString& objectName, const QString& text, Emphasis emphasis);

void setTextSize(QWidget* widget, double pixels, bool isBold = false);
void setTextColour(QWidget* widget, const QColor& colour);

}  // namespace towerlab
