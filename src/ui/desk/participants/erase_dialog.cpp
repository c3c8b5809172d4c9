#include "drawing/lettering.h"
#include "operations/participants/erase_participant.h"
#include "report/participant_text.h"
#include "ui/desk/database/database_dialogs.h"
#include "ui/desk/shell/long_job.h"

namespace towerlab {
namespace {

class EraseDialog : public FormDialog {
  Q_DECLARE_TR_FUNCTIONS(EraseDialog)

 public:
  EraseDialog(QWidget* parent, Desk& desk, const ListedParticipant& participant,
              std::function<void()> onErased)
      : FormDialog(parent, tr("Erase a participant"), tr("Erase for good")),
        desk_(desk),
        code_(participant.code),
        onErased_(std::move(onErased)),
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
      throw Error("That is not their code.");
    }
    runLongJobFor(
        this, desk_, tr("Erasing…"),
        [access = desk_.access(), code = code_](const ProgressReport& /*progress*/) {
          return eraseParticipant(access, code);
        },
        [this](const Erased& result) {
          accept();
          onErased_();
          showList(parentWidget(), tr("The participant is erased."), result.warnings);
        },
        failureHandler());
  }

 private:
  Desk& desk_;
  std::string code_;
  std::function<void()> onErased_;
  QLineEdit* typed_;
};

}  // namespace

void askToErase(QWidget* parent, Desk& desk, const std::string& code, const std::function<void()>& onErased) {
  if (const ListedParticipant* participant = desk.roster().find(code)) {
    (new EraseDialog(parent, desk, *participant, onErased))->open();
  } else {
    showNews(parent, tr("Choose someone in the list first."));
  }
}

}  // namespace towerlab
