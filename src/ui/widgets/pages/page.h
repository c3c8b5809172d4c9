#pragma once

#include <QBoxLayout>
#include <QScrollArea>
#include <QWidget>

namespace towerlab {

/// What fills the desk's window, beside the navigation.
class Page : public QWidget {
  Q_OBJECT

 public:
  /// It may ask the examiner.
  virtual bool mayLeave() { return true; }

 Q_SIGNALS:
  /// The examiner wants to go back to the page before.
  void finished();
};

/// Below this width, as on a small screen at a large scale, margins and the navigation give way.
constexpr int narrowWindow = 1100;

int pageMargin(const QWidget* page);

struct PageColumns {
  /// On a small or much enlarged screen, this one scrolls.
  QVBoxLayout* body;
  /// Always in sight.
  QVBoxLayout* footer;
};

PageColumns layOutPage(QWidget* page);
/// A narrow column in the middle, under a title.
QVBoxLayout* layOutSheet(QWidget* page, const QString& title);

/// It has no frame, and follows a dragging finger.
QScrollArea* makeScrollArea(QWidget* contents);

/// Where F1 leads from this widget and all that is in it, like `clinicians/results.md#compare-visits`.
void setManualPage(QWidget* widget, const char* page);
QString manualPageOf(const QWidget* widget);

}  // namespace towerlab
