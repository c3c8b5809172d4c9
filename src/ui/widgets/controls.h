#pragma once

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

#include "ui/widgets/theme.h"

// Labels, fields and buttons in the theme's style. Tests find them by their object names.
namespace towerlab {

/// Wraps, and never takes its text for markup.
QLabel* makeLabel(const QString& objectName, const QString& text = {});
QLabel* makeQuietLabel(const QString& objectName, const QString& text = {});
QLabel* makeHeading(const QString& objectName, const QString& text, int size);
/// White on red, for what the examiner must not miss.
QLabel* makeWarningBar(const QString& objectName);
/// A line for each. With none, the label takes no room.
void showLines(QLabel* label, const QStringList& lines);

QLineEdit* makeField(const QString& objectName, const QString& hint);
/// It hides what is typed.
QLineEdit* makeSecretField(const QString& objectName, const QString& hint);
/// It is as narrow as it has to be, however long its items are.
QComboBox* makeComboBox(const QString& objectName);
/// Each text is its item's data too.
void addTexts(QComboBox* box, const std::vector<std::string>& texts);
QSpinBox* makeSpinBox(const QString& objectName, int least, int most);
/// Adds a field to a row, after a caption that leads to it.
void addCaptioned(QBoxLayout* row, const QString& caption, QWidget* field, int stretch = 0);

enum class Emphasis { Primary, Secondary };
QPushButton* makeButton(const QString& objectName, const QString& text, Emphasis emphasis);

/// A button that is connected to a slot, and that Return presses while it has the focus.
template <class Receiver, class Slot>
QPushButton* makeCommandButton(const QString& objectName, const QString& text, Receiver* receiver, Slot slot,
                               Emphasis emphasis = Emphasis::Secondary) {
  QPushButton* button = makeButton(objectName, text, emphasis);
  button->setAutoDefault(true);
  QObject::connect(button, &QPushButton::clicked, receiver, std::move(slot));
  return button;
}

QPushButton* makeActionButton(const QString& objectName, const QString& text, QAction* action,
                              Emphasis emphasis = Emphasis::Secondary);

}  // namespace towerlab
