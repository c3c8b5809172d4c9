#include "ui/desk/editor/forms_dialog.h"

#include <nlohmann/json.hpp>

#include "operations/protocols/protocol_files.h"
#include "protocol/generator/parallel_form.h"

namespace towerlab {
namespace {

class FormsDialog : public FormDialog {
  Q_DECLARE_TR_FUNCTIONS(FormsDialog)

 public:
  FormsDialog(QWidget* parent, std::string path, const ProtocolDraft& draft, OnFormsSaved onSaved)
      : FormDialog(parent, tr("Parallel forms"), tr("Save the forms")),
        path_(std::move(path)),
        draft_(draft),
        onSaved_(std::move(onSaved)),
        count_(makeSpinBox("formCount", 2, formCount(*draft.protocol()))),
        files_(makeLabel("formFiles")),
        repeat_(new ErrorLabel("formRepeat")) {
    count_->setValue(3);
    form()->addRow(tr("&Number of forms"), count_);
    form()->addRow(tr("Files"), files_);
    form()->addRow(makeQuietLabel({}, tr("This protocol becomes form A, and stays in the editor. The others "
                                         "rename Hanoi’s pegs or London’s "
                                         "colours, so they match it in structure exactly. That they are "
                                         "equally hard for people is not known.")));
    form()->addRow(repeat_);
    connect(count_, &QSpinBox::valueChanged, [this] { describe(); });
    describe();
  }

 protected:
  void submit() override {
    const QStringList taken = fileNames(true);
    if (taken.isEmpty() ||
        confirm(this, tr("These files are there already: %1.").arg(taken.join(", ")), tr("Replace them"))) {
      onSaved_(pathOfForm(path_, 0), saveForms(path_, draft_, count_->value()));
      accept();
    }
  }

 private:
  void describe() {
    files_->setText(fileNames(false).join(", "));
    repeat_->hide();
    for (int form = count_->value() - 1; form > 0; --form) {
      if (const auto repeat = repeatInForm(*draft_.protocol(), formName(form))) {
        repeat_->display(tr("Take care: %1.").arg(QString::fromStdString(*repeat)));
      }
    }
  }

  QStringList fileNames(bool onlyTaken) const {
    QStringList names;
    for (int form = 0; form < count_->value(); ++form) {
      if (const QFileInfo file(QString::fromStdString(pathOfForm(path_, form)));
          !onlyTaken || file.exists()) {
        names << file.fileName();
      }
    }
    return names;
  }

  std::string path_;
  ProtocolDraft draft_;
  OnFormsSaved onSaved_;
  QSpinBox* count_;
  QLabel* files_;
  ErrorLabel* repeat_;
};

}  // namespace

void askForForms(QWidget* parent, const std::string& path, const ProtocolDraft& draft,
                 const OnFormsSaved& onSaved) {
  // Making form B shows whatever stands in the way.
  parallelForm(draft.document(), formName(1));
  (new FormsDialog(parent, path, draft, onSaved))->open();
}

}  // namespace towerlab
