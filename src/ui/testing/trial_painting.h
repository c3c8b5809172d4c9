#pragma once

#include <QPainter>
#include <QString>

#include "ui/testing/screen_layout.h"

namespace towerlab {

void paintGoal(QPainter& painter, const ScreenLayout& layout, const Problem& problem);

/// The line between the goal and the board.
void paintMessage(QPainter& painter, const ScreenLayout& layout, const QString& message, bool isWarning);

}  // namespace towerlab
