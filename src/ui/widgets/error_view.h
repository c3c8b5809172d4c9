#pragma once

#include <QLabel>

#include <functional>

#include "errors/error.h"

namespace towerlab {

/// The exception that is being handled, as an Error whatever its type. Call it only while catching.
Error currentError();

/// Takes no room until something has failed.
class ErrorView : public QLabel {
  Q_OBJECT

 public:
  explicit ErrorView(const QString& objectName);

  /// Shows why `work` failed, if it does.
  void attempt(const std::function<void()>& work);
  void display(const Error& error);
};

}  // namespace towerlab
