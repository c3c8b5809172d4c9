#pragma once

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QLineEdit>
#include <QSpinBox>

#include <functional>

#include "ui/testing/scene/look.h"

namespace towerlab {

/// What fills the desk's window. Its actions make up one of the menus.
class Page : public QWidget {
 public:
  virtual QString menuTitle() const { return QCoreApplication::translate("Page", "&Session"); }
  /// It may ask the examiner.
  virtual bool mayLeave() { return true; }

 protected:
  QAction* addCommand(const QString& text, const QKeySequence& keys, const std::function<void()>& work);
};

struct PageColumns {
  /// On a small or much enlarged screen, this one scrolls.
  QVBoxLayout* body;
  /// Always in sight.
  QVBoxLayout* footer;
};

PageColumns layOutPage(QWidget* page);

/// The same, as a narrow column in the middle, under a title.
PageColumns layOutSheet(QWidget* page, const QString& title);

QLabel* makeHeading(const QString& objectName, const QString& text, int size);
QLineEdit* makeField(const QString& objectName, const QString& hint);
/// It hides what is typed.
QLineEdit* makeSecretField(const QString& objectName, const QString& hint);
/// It is as narrow as it has to be, however long its items are.
QComboBox* makeChoice(const QString& objectName);
QSpinBox* makeSpinBox(const QString& objectName, int least, int most);
QPushButton* makeCommandButton(const QString& objectName, const QString& text,
                               const std::function<void()>& work, Emphasis emphasis = Emphasis::Secondary);
QPushButton* makeActionButton(const QString& objectName, const QString& text, QAction* action,
                              Emphasis emphasis = Emphasis::Secondary);

/// Adds a field to a row, after a caption that leads to it.
void addCaptioned(QBoxLayout* row, const QString& caption, QWidget* field, int stretch = 0);
/// A line for each. With none, the label takes no room.
void showLines(QLabel* label, const QStringList& lines);

/// Takes no room until something has failed.
class ErrorLabel : public QLabel {
 public:
  explicit ErrorLabel(const QString& objectName);

  /// Shows why `work` failed, if it does.
  void attempt(const std::function<void()>& work);
  void display(const QString& cause);
};

}  // namespace towerlab
