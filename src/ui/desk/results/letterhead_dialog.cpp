#include "ui/desk/results/letterhead_dialog.h"

#include <QPlainTextEdit>

#include "operations/preferences.h"
#include "report/document/type.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/form_dialog.h"

namespace towerlab {

namespace {

class LetterheadDialog : public FormDialog {
  Q_DECLARE_TR_FUNCTIONS(LetterheadDialog)

 public:
  explicit LetterheadDialog(QWidget* parent)
      : FormDialog(parent, tr("Letterhead"), tr("Save")),
        text_(new QPlainTextEdit(savedLetterhead().text)),
        picture_(new QLabel),
        remove_(makeCommandButton("removeLogoButton", tr("Remove"), this, [this] { setLogo({}); })) {
    text_->setObjectName("letterheadText");
    text_->setTabChangesFocus(true);
    text_->setPlaceholderText(tr("The clinic’s name, and under it the address and telephone"));
    text_->setFixedHeight(fontMetrics().lineSpacing() * 7);
    auto* row = new QHBoxLayout;
    row->addWidget(picture_);
    row->addWidget(
        makeCommandButton("chooseLogoButton", tr("Choose a picture…"), this, &LetterheadDialog::chooseLogo));
    row->addWidget(remove_);
    row->addStretch();
    form()->addRow(tr("&Text"), text_);
    form()->addRow(tr("Logo"), row);
    form()->addRow(QString(), makeQuietLabel({}, tr("It heads every report that is made on this computer.")));
    setLogo(savedLetterhead().logo);
  }

 protected:
  void submit() override {
    saveLetterhead({text_->toPlainText().trimmed(), logo_});
    accept();
  }

 private:
  void setLogo(const QImage& logo) {
    logo_ = logo;
    picture_->setVisible(!logo.isNull());
    remove_->setVisible(!logo.isNull());
    if (!logo.isNull()) {
      picture_->setPixmap(QPixmap::fromImage(
          logo.scaled(largestLogo.toSize(), Qt::KeepAspectRatio, Qt::SmoothTransformation)));
    }
  }

  void chooseLogo() {
    askForFiles(this,
                {tr("Choose the logo"), QFileDialog::ExistingFile, {tr("Pictures (*.png *.jpg *.jpeg)")}},
                [this](const QStringList& paths) {
                  errorView()->attempt([&] { setLogo(readLogo(paths.front().toStdString())); });
                });
  }

  QImage logo_;
  QPlainTextEdit* text_;
  QLabel* picture_;
  QPushButton* remove_;
};

}  // namespace

QDialog* askForLetterhead(QWidget* parent) {
  auto* dialog = new LetterheadDialog(parent);
  dialog->open();
  return dialog;
}

}  // namespace towerlab
