#include "ui/widgets/form_dialog.h"

#include <QDialogButtonBox>
#include <QScreen>

#include "ui/widgets/dialogs.h"
#include "ui/widgets/page.h"

namespace towerlab {

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& buttonText)
    : QDialog(parent),
      form_(new QFormLayout),
      error_(new ErrorView("dialogError")),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Cancel)),
      button_(buttons_->addButton(buttonText, QDialogButtonBox::AcceptRole)) {
  setWindowTitle(title);
  setMinimumWidth(std::min(520, screen()->availableSize().width()));
  button_->setObjectName("submitButton");
  connect(buttons_, &QDialogButtonBox::accepted, this, &FormDialog::trySubmit);
  connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);

  form_->setHorizontalSpacing(14);
  form_->setVerticalSpacing(8);
  const auto [body, footer] = layOutPage(this);
  body->addLayout(form_);
  footer->addWidget(error_);
  footer->addWidget(buttons_);
}

void FormDialog::open() {
  // Left to itself, a dialog takes no more than two thirds of the screen.
  resize(sizeHint());
  button_->setDefault(true);
  if (const QLayoutItem* first = form_->itemAt(0, QFormLayout::FieldRole); focusWidget() == nullptr) {
    first->widget()->setFocus();
  }
  QDialog::open();
}

void FormDialog::done(int result) {
  if (!mustFinish_) {
    deleteLater();
  }
  QDialog::done(result);
}

void FormDialog::trySubmit() {
  error_->hide();
  try {
    submit();
  } catch (const std::exception&) {
    fail(currentError());
  }
}

void FormDialog::beginWaiting(OnClose onClose) {
  mustFinish_ = onClose == OnClose::Finish;
  buttons_->setEnabled(false);
}

void FormDialog::succeed() {
  mustFinish_ = false;
  accept();
}

void FormDialog::fail(const Error& error) {
  if (std::exchange(mustFinish_, false) && isHidden()) {
    showError(parentWidget(), error);
    deleteLater();
    return;
  }
  buttons_->setEnabled(true);
  error_->display(error);
  // So that the error does not push the form out of sight.
  layout()->activate();
  resize(size().expandedTo({0, std::min(sizeHint().height(), screen()->availableSize().height())}));
}

}  // namespace towerlab
