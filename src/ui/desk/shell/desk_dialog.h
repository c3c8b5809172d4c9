#pragma once

#include "ui/desk/shell/desk.h"
#include "ui/widgets/form_dialog.h"

namespace towerlab {

/// A form whose button starts work on the database's thread. If that succeeds the dialog closes, and `done`
/// gets the result. If not, the dialog says why.
class DeskDialog : public FormDialog {
 protected:
  DeskDialog(QWidget* parent, Desk& desk, const QString& title, const QString& buttonText)
      : FormDialog(parent, title, buttonText), desk_(desk) {}

  Desk& desk() const { return desk_; }

  /// `work` is as Desk::run() takes it.
  template <class Work, class Done>
  void run(OnClose onClose, Work work, Done done) {
    beginWaiting(onClose);
    desk_.run(this, std::move(work), closingBefore(std::move(done)),
              [this](const Error& error) { fail(error); });
  }

  /// `work` is as Desk::runWithProgress() takes it.
  template <class Work, class Done>
  void runWithProgress(const QString& label, Work work, Done done) {
    desk_.runWithProgress(this, label, std::move(work), closingBefore(std::move(done)),
                          [this](const Error& error) { fail(error); });
  }

 private:
  template <class Done>
  auto closingBefore(Done done) {
    return [this, done = std::move(done)](auto&&... result) {
      succeed();
      done(std::forward<decltype(result)>(result)...);
    };
  }

  Desk& desk_;
};

}  // namespace towerlab
