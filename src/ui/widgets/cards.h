#pragma once

#include <QFrame>
#include <QLabel>

namespace towerlab {

/// A white box with rounded corners.
QFrame* makeCard();

/// A large figure over its caption.
QFrame* makeFigureCard(QLabel* figure, const QString& caption, int figureSize);

}  // namespace towerlab
