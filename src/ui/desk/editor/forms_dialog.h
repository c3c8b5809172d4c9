#pragma once

#include "protocol/draft.h"
#include "ui/widgets/form_dialog.h"

namespace towerlab {

/// Asks how many parallel forms to write, under names made from `path`, and writes them.
class FormsDialog : public FormDialog {
  Q_OBJECT

 public:
  FormsDialog(QWidget* parent, std::string path, const ProtocolDraft& draft);

 Q_SIGNALS:
  void saved(const std::string& pathOfA, const towerlab::ProtocolDraft& formA);

 protected:
  void submit() override;

 private:
  void describe();
  QStringList fileNames(bool onlyTaken) const;

  std::string path_;
  ProtocolDraft draft_;
  QSpinBox* count_;
  QLabel* files_;
  QLabel* repeat_;
};

/// Opens the dialog. Throws if the protocol can have no other form.
FormsDialog* askForForms(QWidget* parent, const std::string& path, const ProtocolDraft& draft);

}  // namespace towerlab
