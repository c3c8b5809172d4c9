#pragma once

#include <QBoxLayout>
#include <QWidget>

namespace towerlab {

/// What fills the desk's window. Its actions make up one of the menus.
class Page : public QWidget {
  Q_OBJECT

 public:
  virtual QString menuTitle() const { return tr("&Session"); }
  /// It may ask the examiner.
  virtual bool mayLeave() { return true; }

 Q_SIGNALS:
  /// The examiner wants to go back to the page before.
  void finished();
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

}  // namespace towerlab
