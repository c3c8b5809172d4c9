#pragma once

#include <QDialog>
#include <QFormLayout>

#include "ui/widgets/controls.h"
#include "ui/widgets/error_view.h"

class QCheckBox;
class QDialogButtonBox;

namespace towerlab {

class RemedyAction;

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

  /// The remedy ticks the box, and submits again.
  void offerTick(Option option, QCheckBox* box);
  /// The remedy selects the item, and submits again. `value` is as RemedyAction takes it.
  void offerItem(Option option, QComboBox* box, int index, std::string value = {});
  /// The remedy leads to a field of the form. It submits nothing, since its value may be only an example.
  RemedyAction* offerField(Option option, QWidget* field);
  /// The same, and it enters its value, though not over a text that was typed.
  void offerEntry(Option option, QLineEdit* field);
  void offerEntry(Option option, QSpinBox* field);
  /// Shows its row if that is hidden, and scrolls to it.
  void reveal(QWidget* field);

  ErrorView* errorView() const { return error_; }
  QFormLayout* form() const { return form_; }
  QPushButton* button() const { return button_; }

 private:
  void trySubmit();
  /// For an error or another row, so that the form is not pushed out of sight.
  void makeRoom();

  QFormLayout* form_;
  ErrorView* error_;
  QDialogButtonBox* buttons_;
  QPushButton* button_;
  bool mustFinish_ = false;
};

}  // namespace towerlab
