#pragma once

#include <QFutureWatcher>
#include <QProgressDialog>
#include <QPromise>

#include <memory>

#include "platform/progress_report.h"

namespace towerlab {

/// Shows how far some work has come, and lets the user cancel it. Deleting it cancels the work too.
class ProgressDialog : public QProgressDialog {
  Q_OBJECT

 public:
  ProgressDialog(QWidget* parent, const QString& label);
  ~ProgressDialog() override { watcher_.cancel(); }

  /// For the work to call, on any thread. It throws once the user has cancelled.
  ProgressReport report() const;
  bool isCancelled() const { return progress_->isCanceled(); }
  /// Hides it now, and deletes it later.
  void finish();

 private:
  /// Not the promise of the result: a cancelled one drops that, even if the work was past cancelling.
  std::shared_ptr<QPromise<void>> progress_ = std::make_shared<QPromise<void>>();
  QFutureWatcher<void> watcher_;
};

}  // namespace towerlab
