#include "ui/desk/participants/erase_dialog.h"

#include "drawing/lettering.h"
#include "operations/participants/erase_participant.h"
#include "report/participant_text.h"
#include "report/sentences.h"
#include "ui/desk/shell/desk_dialog.h"

namespace towerlab {
namespace {

class EraseDialog : public DeskDialog {
  Q_DECLARE_TR_FUNCTIONS(EraseDialog)

 public:
  EraseDialog(QWidget* parent, Desk& desk, const ListedParticipant& participant)
      : DeskDialog(parent, desk, tr("Erase a participant"), tr("Erase permanently")),
        code_(participant.code),
        typed_(makeField("eraseCode", {})) {
    form()->addRow(
        makeLabel({}, tr("This removes %1 and %2 from the database and its automatic backups. It "
                         "cannot be undone, and a merge will offer to erase them on other stations too.")
                          .arg(nameOf(participant), countOf(participant.sessions, "visit"))));
    form()->addRow(tr("Type their &code"), typed_);
    typed_->setFocus();
  }

 protected:
  void submit() override {
    if (typed_->text().trimmed() != QString::fromStdString(code_).trimmed()) {
      throw Error("{}", tr("That is not their code.").toStdString());
    }
    runWithProgress(
        tr("Erasing…"),
        [code = code_](const DatabaseAccess& access, const ProgressReport& /*progress*/) {
          return eraseParticipant(access, code);
        },
        [this](const Erased& result) {
          showList(parentWidget(), tr("The participant is erased."), result.warnings);
        });
  }

 private:
  std::string code_;
  QLineEdit* typed_;
};

}  // namespace

QDialog* askToErase(QWidget* parent, Desk& desk, const ListedParticipant& participant) {
  auto* dialog = new EraseDialog(parent, desk, participant);
  dialog->open();
  return dialog;
}

}  // namespace towerlab
