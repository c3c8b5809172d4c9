#include "ui/widgets/progress_dialog.h"

#include <QProgressBar>

#include <stdexcept>

namespace towerlab {

constexpr int progressSteps = 1000;

ProgressDialog::ProgressDialog(QWidget* parent, const QString& label)
    : QProgressDialog(label, tr("Cancel"), 0, 0, parent) {
  setObjectName("progressDialog");
  setWindowTitle("towerlab");
  setAutoReset(false);
  setMinimumWidth(360);
  // Its own bar, since the dialog's setValue() would handle events from within this one.
  auto* bar = new QProgressBar;
  bar->setRange(0, 0);
  setBar(bar);

  connect(this, &QProgressDialog::canceled, &watcher_, &QFutureWatcherBase::cancel);
  connect(this, &QDialog::rejected, &watcher_, &QFutureWatcherBase::cancel);
  connect(&watcher_, &QFutureWatcherBase::progressValueChanged, bar, [bar](int step) {
    bar->setMaximum(step > 0 ? progressSteps : 0);
    bar->setValue(step);
  });
  progress_->start();
  watcher_.setFuture(progress_->future());
  open();
}

ProgressReport ProgressDialog::report() const {
  return [progress = progress_](std::size_t done, std::size_t total) {
    if (progress->isCanceled()) {
      throw std::runtime_error("cancelled");
    }
    progress->setProgressValue(static_cast<int>(done * progressSteps / std::max<std::size_t>(total, 1)));
  };
}

void ProgressDialog::finish() {
  reset();
  deleteLater();
}

}  // namespace towerlab
