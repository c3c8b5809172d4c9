#pragma once

#include <QDialog>

#include <string>

namespace towerlab {

class Desk;

/// Asks for files and for how to read them, and imports all of them or none.
void askToImport(QWidget* parent, Desk& desk, bool isFolder);
/// Asks what to export and where to. If there is a `participantCode`, it offers to export only theirs.
void askToExport(QWidget* parent, Desk& desk, const std::string& participantCode);

void askAboutPassphrase(QWidget* parent, Desk& desk);
void askToBackUp(QWidget* parent, Desk& desk);
/// `damage` is empty if the examiner asked for it unprompted. Once the dialog is accepted, the database must
/// be opened again.
QDialog* askToRestore(QWidget* parent, Desk& desk, const QString& damage);
void askToMerge(QWidget* parent, Desk& desk);
void verifyAtDesk(QWidget* parent, Desk& desk);

}  // namespace towerlab
