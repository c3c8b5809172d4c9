#pragma once

#include <QPainter>

#include "ui/testing/scene/scene.h"

namespace towerlab {

void paintScene(QPainter& painter, const Scene& scene, const ScreenLayout& layout);

}  // namespace towerlab
