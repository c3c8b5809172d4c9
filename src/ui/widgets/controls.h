#pragma once

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

#include "ui/widgets/look/styling.h"

// Labels, fields and buttons in the theme's style. Tests find them by their object names.
namespace towerlab {

/// Wraps, and never takes its text for markup.
QLabel* makeLabel(const QString& objectName, const QString& text = {});
QLabel* makeQuietLabel(const QString& objectName, const QString& text = {});
QLabel* makeHeading(const QString& objectName, const QString& text, int size);
/// Amber, for what is to be borne in mind.
QLabel* makeCaution(const QString& objectName, const QString& text = {});
/// White on red, for what the examiner must not miss.
QLabel* makeWarningBar(const QString& objectName);
/// A line for each. With none, the label takes no room.
void showLines(QLabel* label, const QStringList& lines);

QLineEdit* makeField(const QString& objectName, const QString& hint);
/// It hides what is typed.
QLineEdit* makeSecretField(const QString& objectName, const QString& hint);
/// It is as narrow as it has to be, however long its items are.
QComboBox* makeComboBox(const QString& objectName);
/// The chosen item's data.
std::string chosenText(const QComboBox* box);
/// Each text is its item's data too.
void addTexts(QComboBox* box, const std::vector<std::string>& texts);
QSpinBox* makeSpinBox(const QString& objectName, int least, int most);
/// Adds a field to a row, after a caption that leads to it.
void addCaptioned(QBoxLayout* row, const QString& caption, QWidget* field, int stretch = 0);

/// A page has one button that is primary.
enum class Emphasis { Primary, Secondary, Link };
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

/// Gives the button an icon before its text, and returns it.
QPushButton* withIcon(const QString& iconName, QPushButton* button);
/// `meaning` is its tooltip, and its name for a screen reader.
QPushButton* makeIconButton(const QString& objectName, const QString& iconName, const QString& meaning);
QPushButton* withMenu(QPushButton* button, const QList<QAction*>& actions);
/// It shows and hides `contents`, which are hidden at first.
QPushButton* makeDisclosure(const QString& objectName, const QString& text, QWidget* contents);

/// Small and quiet. It leads to `field`, if there is one.
QLabel* makeCaption(const QString& text, QWidget* field = nullptr);
QWidget* underCaption(const QString& caption, QWidget* field);

/// Puts each caption level with the first line of its field. Call it once the form has its rows.
void levelCaptions(QFormLayout& form);
QLayout* afterIcon(const QString& iconName, QLabel* label);

enum class Tone { Fact, Good, Doubt };

/// A few words in a rounded patch.
QLabel* makeChip(const QString& text, Tone tone);

void clearLayout(QLayout* layout);

}  // namespace towerlab
