#pragma once

#include <QDialog>

namespace towerlab {

class Desk;
struct ListedParticipant;

/// The dialog is accepted once they have been erased.
QDialog* askToErase(QWidget* parent, Desk& desk, const ListedParticipant& participant);

}  // namespace towerlab
