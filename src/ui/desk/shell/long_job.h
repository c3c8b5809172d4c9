#pragma once

#include "platform/progress_report.h"
#include "ui/desk/shell/desk.h"

namespace towerlab {

/// Runs `work` in the background behind a dialog with its progress and Cancel. `done` gets the text that it
/// returns. Neither `done` nor `failed` is called if it was cancelled in time.
void runLongJob(QWidget* parent, Desk& desk, const QString& label,
                const std::function<QString(const ProgressReport&)>& work,
                const std::function<void(const QString&)>& done, const Background::OnFailure& failed);

/// The same, for work with a result of any kind.
template <class Work, class Done>
void runLongJobFor(QWidget* parent, Desk& desk, const QString& label, const Work& work, const Done& done,
                   const Background::OnFailure& failed) {
  const auto result = std::make_shared<std::invoke_result_t<Work, const ProgressReport&>>();
  runLongJob(
      parent, desk, label,
      [result, work](const ProgressReport& progress) {
        *result = work(progress);
        return QString();
      },
      [result, done](const QString& /*news*/) { done(*result); }, failed);
}

}  // namespace towerlab
