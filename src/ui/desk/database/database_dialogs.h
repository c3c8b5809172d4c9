#pragma once

#include "ui/desk/shell/desk.h"

namespace towerlab {

void askAboutPassphrase(QWidget* parent, Desk& desk);
void askToBackUp(QWidget* parent, Desk& desk);
/// `damage` is empty if the examiner asked for it unprompted. After `onRestored`, the database must be opened
/// anew.
void askToRestore(QWidget* parent, Desk& desk, const QString& damage,
                  const std::function<void()>& onRestored);
void askToMerge(QWidget* parent, Desk& desk);
void verifyAtDesk(QWidget* parent, Desk& desk);
void askToErase(QWidget* parent, Desk& desk, const std::string& code, const std::function<void()>& onErased);

}  // namespace towerlab
