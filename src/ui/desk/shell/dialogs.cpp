#include "ui/desk/shell/dialogs.h"

#include <QMessageBox>
#include <QPointer>
#include <QScreen>
#include <QStandardPaths>

#include "drawing/lettering.h"

namespace towerlab {
namespace {

void openBox(QWidget* parent, QMessageBox::Icon icon, const QString& text, const QString& details = {}) {
  auto* box = new QMessageBox(icon, "towerlab", text, QMessageBox::Ok, parent);
  box->setDetailedText(details);
  box->setObjectName("messageBox");
  box->setTextFormat(Qt::PlainText);
  box->setAttribute(Qt::WA_DeleteOnClose);
  box->open();
}

}  // namespace

void showProblem(QWidget* parent, const QString& cause) { openBox(parent, QMessageBox::Warning, cause); }

void showNews(QWidget* parent, const QString& text) { openBox(parent, QMessageBox::Information, text); }

void showList(QWidget* parent, const QString& text, const QString& remarks) {
  constexpr int mostShown = 4;
  const QStringList lines = remarks.split('\n', Qt::SkipEmptyParts);
  QStringList shown = QStringList(text) + lines.mid(0, mostShown);
  if (lines.size() > mostShown) {
    shown << QMessageBox::tr("The details have all %1.").arg(lines.size());
  }
  openBox(parent, QMessageBox::Information, shown.join("\n\n"),
          lines.size() > mostShown ? remarks : QString());
}

void showList(QWidget* parent, const QString& text, const std::vector<std::string>& remarks) {
  QStringList lines;
  std::ranges::transform(remarks, std::back_inserter(lines), sentenceOf);
  showList(parent, text, lines.join('\n'));
}

bool confirm(QWidget* parent, const QString& question, const QString& yes) {
  QMessageBox box(QMessageBox::Question, "towerlab", question, QMessageBox::Cancel, parent);
  box.setObjectName("question");
  box.setTextFormat(Qt::PlainText);
  QPushButton* yesButton = box.addButton(yes, QMessageBox::AcceptRole);
  yesButton->setObjectName("yesButton");
  box.setDefaultButton(QMessageBox::Cancel);
  box.exec();
  return box.clickedButton() == yesButton;
}

void askForFiles(QWidget* parent, const FileQuestion& question,
                 const std::function<void(const QStringList&, int)>& onChosen) {
  const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
  auto* dialog =
      new QFileDialog(parent, question.title, QDir(documents).exists() ? documents : QDir::homePath());
  dialog->setObjectName("fileDialog");
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setFileMode(question.mode);
  dialog->setOption(QFileDialog::ShowDirsOnly, question.mode == QFileDialog::Directory);
  if (!question.filters.isEmpty()) {
    dialog->setNameFilters(question.filters);
  }
  if (!question.suggestedName.isEmpty()) {
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(question.suggestedName).suffix());
    dialog->selectFile(question.suggestedName);
  }
  QObject::connect(dialog, &QDialog::accepted, parent, [dialog, question, onChosen] {
    onChosen(dialog->selectedFiles(),
             static_cast<int>(question.filters.indexOf(dialog->selectedNameFilter())));
  });
  dialog->open();
}

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& buttonText)
    : QDialog(parent),
      form_(new QFormLayout),
      error_(new ErrorLabel("dialogError")),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Cancel)),
      button_(buttons_->addButton(buttonText, QDialogButtonBox::AcceptRole)) {
  setWindowTitle(title);
  setAttribute(Qt::WA_DeleteOnClose);
  setMinimumWidth(std::min(520, screen()->availableSize().width()));
  button_->setObjectName("submitButton");

  connect(buttons_, &QDialogButtonBox::accepted, [this] {
    error_->attempt([this] { submit(); });
    makeRoom();
  });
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

void FormDialog::beginWaiting() { buttons_->setEnabled(false); }

std::function<void(const QString&)> FormDialog::failureHandler() {
  return [dialog = QPointer(this), parent = parentWidget()](const QString& cause) {
    if (dialog) {
      dialog->fail(cause);
    } else {
      showProblem(parent, cause);
    }
  };
}

void FormDialog::fail(const QString& cause) {
  buttons_->setEnabled(true);
  error_->display(cause);
  makeRoom();
}

void FormDialog::makeRoom() {
  if (error_->isVisible()) {
    layout()->activate();
    resize(size().expandedTo({0, std::min(sizeHint().height(), screen()->availableSize().height())}));
  }
}

}  // namespace towerlab
