#pragma once

#include "ui/desk/shell/desk.h"

namespace towerlab {

/// Asks what to export and where to. If there is a `participantCode`, it offers to export only theirs.
void askToExport(QWidget* parent, Desk& desk, const std::string& participantCode);

}  // namespace towerlab
