#pragma once

#include <QBoxLayout>

#include <functional>

#include "ui/testing/look.h"

namespace towerlab {

struct PageColumns {
  /// On a small or much enlarged screen, this one scrolls.
  QVBoxLayout* body;
  /// Always in sight.
  QVBoxLayout* footer;
};

PageColumns layOutPage(QWidget* page);

/// The same, as a narrow column in the middle, under a title.
PageColumns layOutSheet(QWidget* page, const QString& title);

/// Takes no room until something has failed.
class ErrorLabel : public QLabel {
 public:
  explicit ErrorLabel(const QString& objectName);

  /// Shows why `work` failed, if it does.
  void attempt(const std::function<void()>& work);
};

}  // namespace towerlab
