#pragma once

#include <QWidget>

namespace towerlab {

class Desk;

// Each adds a norm set to the desk's database, and reloads the desk.

void askToBuildNorms(QWidget* parent, Desk& desk);
void askToTypeNorms(QWidget* parent, Desk& desk);

}  // namespace towerlab
