#include "ui/widgets/dialogs.h"

#include <QMessageBox>
#include <QPushButton>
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

void showError(QWidget* parent, const Error& error) { openBox(parent, QMessageBox::Warning, error.what()); }

void showMessage(QWidget* parent, const QString& text) { openBox(parent, QMessageBox::Information, text); }

void showList(QWidget* parent, const QString& text, const std::vector<std::string>& remarks) {
  constexpr int mostShown = 4;
  QStringList lines;
  std::ranges::transform(remarks, std::back_inserter(lines), sentenceOf);
  QStringList shown = QStringList(text) + lines.mid(0, mostShown);
  if (lines.size() > mostShown) {
    shown << QMessageBox::tr("The details have all %1.").arg(lines.size());
  }
  openBox(parent, QMessageBox::Information, shown.join("\n\n"),
          lines.size() > mostShown ? lines.join('\n') : QString());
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

}  // namespace towerlab
