#pragma once

#include "ui/desk/shell/desk.h"

namespace towerlab {

/// Asks for files and for how to read them, and imports all of them or none.
void askToImport(QWidget* parent, Desk& desk, bool isFolder);

}  // namespace towerlab
