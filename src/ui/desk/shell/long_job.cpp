#include "ui/desk/shell/long_job.h"

#include <QProgressBar>
#include <QProgressDialog>
#include <QTimer>

#include <atomic>

namespace towerlab {
namespace {

constexpr int steps = 1000;

struct Shared {
  std::atomic<int> step = -1;
  std::atomic<bool> isCancelled = false;
};

}  // namespace

void runLongJob(QWidget* parent, Desk& desk, const QString& label,
                const std::function<QString(const ProgressReport&)>& work,
                const std::function<void(const QString&)>& done, const Background::OnFailure& failed) {
  const auto shared = std::make_shared<Shared>();
  auto* dialog = new QProgressDialog(label, QProgressDialog::tr("Cancel"), 0, 0, parent);
  dialog->setObjectName("progressDialog");
  dialog->setWindowTitle("towerlab");
  dialog->setAutoReset(false);
  dialog->setMinimumWidth(360);
  const auto cancel = [shared] { shared->isCancelled = true; };
  QObject::connect(dialog, &QProgressDialog::canceled, cancel);
  QObject::connect(dialog, &QDialog::rejected, cancel);
  QObject::connect(dialog, &QObject::destroyed, cancel);
  // Its own bar, since the dialog's setValue() would handle events from within this one.
  auto* bar = new QProgressBar;
  bar->setRange(0, 0);
  dialog->setBar(bar);
  auto* timer = new QTimer(dialog);
  QObject::connect(timer, &QTimer::timeout, [bar, shared] {
    bar->setMaximum(shared->step < 0 ? 0 : steps);
    bar->setValue(shared->step);
  });
  timer->start(Millis(50));
  dialog->open();

  const ProgressReport progress = [shared](std::size_t doneSoFar, std::size_t total) {
    if (shared->isCancelled) {
      throw std::runtime_error("cancelled");
    }
    shared->step = static_cast<int>(doneSoFar * steps / std::max<std::size_t>(total, 1));
  };
  const auto closeDialog = [dialog] {
    dialog->reset();
    dialog->deleteLater();
  };
  desk.background().run(
      dialog, [work, progress] { return work(progress); },
      [closeDialog, done](const QString& text) {
        closeDialog();
        done(text);
      },
      [closeDialog, shared, failed](const QString& cause) {
        closeDialog();
        if (!shared->isCancelled) {
          failed(cause);
        }
      });
}

}  // namespace towerlab
