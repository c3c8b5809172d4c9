#include "ui/desk/editor/paper_actions.h"

#include <QClipboard>
#include <QFormLayout>
#include <QGuiApplication>
#include <QPlainTextEdit>

#include "operations/protocols/save_picture.h"
#include "report/methods.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/form_dialog.h"

namespace towerlab {
namespace {

class MethodsDialog : public FormDialog {
  Q_DECLARE_TR_FUNCTIONS(MethodsDialog)

 public:
  MethodsDialog(QWidget* parent, const Protocol& protocol)
      : FormDialog(parent, tr("Methods paragraph"), tr("Copy")),
        text_(new QPlainTextEdit(QString::fromStdString(methodsOf(protocol)))) {
    text_->setObjectName("methodsText");
    text_->setAccessibleName(windowTitle());
    text_->setTabChangesFocus(true);
    text_->setMinimumSize(560, 280);
    form()->addRow(text_);
  }

 protected:
  void submit() override {
    QGuiApplication::clipboard()->setText(text_->toPlainText());
    accept();
  }

 private:
  QPlainTextEdit* text_;
};

}  // namespace

void showMethods(QWidget* parent, const Protocol& protocol) { (new MethodsDialog(parent, protocol))->open(); }

void askToSavePicture(QWidget* parent, const Trial& trial) {
  askForFiles(parent,
              {MethodsDialog::tr("Save the picture"),
               QFileDialog::AnyFile,
               {MethodsDialog::tr("Pictures (*.svg *.png)")},
               QString::fromStdString(trial.id + ".svg")},
              [parent, trial](const QStringList& paths) {
                try {
                  savePicture(trial, paths.front().toStdString());
                } catch (const Error& error) {
                  showError(parent, error);
                }
              });
}

}  // namespace towerlab
