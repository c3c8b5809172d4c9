#include "ui/desk/database/encoding_chooser.h"

#include "exchange/io/text_file.h"
#include "operations/protocols/protocol_files.h"
#include "ui/widgets/form_dialog.h"

namespace towerlab {
namespace {

class EncodingDialog : public FormDialog {
  Q_DECLARE_TR_FUNCTIONS(EncodingDialog)

 public:
  EncodingDialog(QWidget* parent, Desk& desk, const std::string& path, const QString& buttonText)
      : FormDialog(parent, tr("Encoding"), buttonText), path_(path), chooser_(new EncodingChooser(desk)) {
    form()->addRow(
        makeLabel({}, tr("This file is not UTF-8. Choose the encoding in which its text looks right.")));
    form()->addRow(tr("&Encoding"), chooser_);
    chooser_->preview(path);
    chooser_->setFocus();
  }

  std::string encoding() const { return chooser_->chosen(); }

 protected:
  void submit() override {
    readTextFile(path_, maxProtocolMegabytes, encoding());
    accept();
  }

 private:
  std::string path_;
  EncodingChooser* chooser_;
};

}  // namespace

EncodingChooser::EncodingChooser(Desk& desk)
    : desk_(desk), encodings_(makeComboBox("encoding")), lines_(makeLabel("encodingPreview", {})) {
  for (const auto& [name, languages] :
       {std::pair("windows-1252", tr("Western European")), std::pair("windows-1250", tr("Central European")),
        std::pair("windows-1251", tr("Cyrillic")), std::pair("windows-1253", tr("Greek")),
        std::pair("windows-1254", tr("Turkish")), std::pair("windows-1255", tr("Hebrew")),
        std::pair("windows-1256", tr("Arabic")), std::pair("windows-1257", tr("Baltic")),
        std::pair("windows-1258", tr("Vietnamese")), std::pair("windows-874", tr("Thai")),
        std::pair("GB18030", tr("Simplified Chinese")), std::pair("Big5", tr("Traditional Chinese")),
        std::pair("Shift_JIS", tr("Japanese")), std::pair("windows-949", tr("Korean")),
        std::pair("macintosh", tr("Western, on a Mac")), std::pair("UTF-16LE", tr("Unicode, in two bytes")),
        std::pair("UTF-8", tr("Unicode"))}) {
    if (isKnownEncoding(name)) {
      encodings_->addItem(QString("%1 (%2)").arg(languages, name), name);
    }
  }
  lines_->setFrameStyle(QFrame::StyledPanel);
  lines_->setMargin(6);
  lines_->setAlignment(Qt::AlignTop);
  lines_->setMinimumHeight((4 * fontMetrics().lineSpacing()) + 16);
  lines_->setAccessibleName(tr("The file’s text in that encoding"));
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 0, 0, 0);
  column->addWidget(encodings_);
  column->addWidget(lines_);
  setFocusProxy(encodings_);
  connect(encodings_, &QComboBox::currentIndexChanged, this, &EncodingChooser::refresh);
}

void EncodingChooser::preview(const std::string& path) {
  path_ = path;
  refresh();
}

std::string EncodingChooser::chosen() const { return path_.empty() ? "" : chosenText(encodings_); }

void EncodingChooser::refresh() {
  desk_.run(
      this, [path = path_, encoding = chosen()] { return previewText(path, encoding); },
      [this](const std::string& lines) {
        lines_->setText(lines.empty() ? tr("It has only plain letters and digits in this encoding.")
                                      : QString::fromStdString(lines));
      });
}

void askForTextFile(QWidget* parent, Desk& desk, const FileQuestion& question, const QString& buttonText,
                    const std::function<void(const std::string& path, const std::string& encoding)>& use) {
  askForFiles(parent, question, [=, &desk](const QStringList& paths) {
    const std::string path = paths.front().toStdString();
    desk.run(
        parent, [path] { return needsEncoding(path); },
        [=, &desk](bool isOther) {
          if (!isOther) {
            use(path, {});
            return;
          }
          auto* dialog = new EncodingDialog(parent, desk, path, buttonText);
          QObject::connect(dialog, &QDialog::accepted, parent, [=] { use(path, dialog->encoding()); });
          dialog->open();
        });
  });
}

void askForProtocolFile(QWidget* parent, Desk& desk, const QString& title,
                        const std::function<void(const std::string&)>& use) {
  askForTextFile(
      parent, desk, {title, QFileDialog::ExistingFile, {tr("Protocols (*.json)"), tr("All files (*)")}},
      tr("Open a converted copy"),
      [parent, &desk, use](const std::string& path, const std::string& encoding) {
        desk.run(parent, [=] { return encoding.empty() ? path : saveUtf8Copy(path, encoding); }, use);
      });
}

}  // namespace towerlab
