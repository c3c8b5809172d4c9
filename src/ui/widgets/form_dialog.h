#pragma once

#include <QDialog>
#include <QFormLayout>

#include "ui/widgets/controls.h"
#include "ui/widgets/error_view.h"

class QDialogButtonBox;

namespace towerlab {

/// A form over room for errors, a button and Cancel. It deletes itself when it closes.
class FormDialog : public QDialog {
  Q_OBJECT

 public:
  FormDialog(QWidget* parent, const QString& title, const QString& buttonText);

  void open() override;
  void done(int result) override;

 protected:
  /// What the button does. If it throws, the dialog stays and says why.
  virtual void submit() = 0;
  /// Says why not, in a box if the dialog has been closed by then.
  virtual void fail(const Error& error);

  /// Whether closing the dialog abandons the work that it waits for. If not, it lives on hidden until then.
  enum class OnClose { Abandon, Finish };
  /// Until succeed() or fail().
  void beginWaiting(OnClose onClose);
  void succeed();

  QFormLayout* form() const { return form_; }
  QPushButton* button() const { return button_; }

 private:
  void trySubmit();

  QFormLayout* form_;
  ErrorView* error_;
  QDialogButtonBox* buttons_;
  QPushButton* button_;
  bool mustFinish_ = false;
};

}  // namespace towerlab
