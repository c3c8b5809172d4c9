#include "ui/widgets/dialogs.h"

#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>

#include "ui/widgets/look/icons.h"
#include "ui/widgets/look/styling.h"
#include "ui/widgets/remedies.h"

namespace towerlab {
namespace {

QString textWithRemedies(const Notice& notice, const QWidget* offerer) {
  QString text = noticeText(notice, offerer);
  for (const OfferedRemedy& remedy : offeredRemedies({notice}, offerer)) {
    text += "\n" + remedy.label + " – " + remedy.effect;
  }
  return text;
}

enum class BoxKind { Message, Failure };

void openBox(QWidget* parent, BoxKind kind, const QString& text, const std::vector<Notice>& notices,
             const QWidget* offerer) {
  constexpr int mostShown = 4;
  QStringList lines;
  for (const Notice& notice : notices) {
    lines << textWithRemedies(notice, offerer);
  }
  QStringList shown = QStringList(text) + lines.mid(0, mostShown);
  if (lines.size() > mostShown) {
    shown << QMessageBox::tr("The details have all %1.").arg(lines.size());
  }
  auto* box =
      new QMessageBox(QMessageBox::NoIcon, "towerlab", shown.join("\n\n").trimmed(), QMessageBox::Ok, parent);
  if (kind == BoxKind::Failure) {
    box->setIconPixmap(icon("triangle-alert", colours::error).pixmap(QSize(32, 32), box->devicePixelRatio()));
  }
  setLook(box->button(QMessageBox::Ok), "primary");
  box->setDetailedText(lines.size() > mostShown ? lines.join('\n') : QString());
  box->setObjectName("messageBox");
  box->setTextFormat(Qt::PlainText);
  box->setAttribute(Qt::WA_DeleteOnClose);
  for (const OfferedRemedy& remedy : offeredRemedies(notices, parent)) {
    QPushButton* button = box->addButton(QString(remedy.label).replace('&', "&&"), QMessageBox::ActionRole);
    button->setObjectName("remedyButton");
    // Queued, so that the box has closed.
    QObject::connect(
        button, &QPushButton::clicked, remedy.action,
        [remedy] { Q_EMIT remedy.action->chosen(remedy.value); }, Qt::QueuedConnection);
  }
  box->setDefaultButton(QMessageBox::Ok);
  box->setEscapeButton(QMessageBox::Ok);
  box->open();
}

}  // namespace

void showError(QWidget* parent, const Error& error) {
  openBox(parent, BoxKind::Failure, {}, error.notices(), parent);
}

void showMessage(QWidget* parent, const QString& text) {
  openBox(parent, BoxKind::Message, text, {}, parent);
}

void showList(QWidget* parent, const QString& text, const std::vector<std::string>& remarks) {
  showList(parent, text, std::vector<Notice>(remarks.begin(), remarks.end()));
}

void showList(QWidget* parent, const QString& text, const std::vector<Notice>& remarks,
              const QWidget* offerer) {
  openBox(parent, BoxKind::Message, text, remarks, offerer != nullptr ? offerer : parent);
}

void showWarnings(QWidget* parent, const std::vector<std::string>& warnings) {
  if (!warnings.empty()) {
    showList(parent, QMessageBox::tr("That is done."), warnings);
  }
}

bool confirm(QWidget* parent, const QString& question, const QString& yes) {
  QMessageBox box(QMessageBox::NoIcon, "towerlab", question, QMessageBox::Cancel, parent);
  box.setObjectName("question");
  box.setTextFormat(Qt::PlainText);
  QPushButton* yesButton = box.addButton(yes, QMessageBox::AcceptRole);
  yesButton->setObjectName("yesButton");
  box.setDefaultButton(QMessageBox::Cancel);
  box.button(QMessageBox::Cancel)->setText(QMessageBox::tr("Cancel"));
  box.exec();
  return box.clickedButton() == yesButton;
}

void askForFiles(QWidget* parent, const FileQuestion& question,
                 const std::function<void(const QStringList&)>& onChosen) {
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
  QObject::connect(dialog, &QDialog::accepted, parent,
                   [dialog, onChosen] { onChosen(dialog->selectedFiles()); });
  dialog->open();
}

}  // namespace towerlab
