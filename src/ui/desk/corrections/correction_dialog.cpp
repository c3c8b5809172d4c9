#include "ui/desk/corrections/correction_dialog.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/pages/page.h"

namespace towerlab {

CorrectionDialog::CorrectionDialog(QWidget* parent, Desk& desk, const QString& title,
                                   const QString& buttonText, const QString& explanation,
                                   const QString& example)
    : DeskDialog(parent, desk, title, buttonText),
      reason_(makeField("correctionReason", tr("For example: %1").arg(example))) {
  setObjectName("correctionDialog");
  setManualPage(this, "clinicians/corrections.md");
  form()->addRow(makeLabel("correctionExplanation", explanation));
}

void CorrectionDialog::ask(std::function<Work()> prepare) {
  prepare_ = std::move(prepare);
  form()->addRow(tr("&Reason (needed)"), reason_);
  form()->addRow(QString(), makeQuietLabel({}, tr("You can undo this later, under Corrections.")));
  const QLayoutItem* first = form()->itemAt(1, QFormLayout::FieldRole);
  (first != nullptr && first->widget()->isEnabled() ? first->widget() : reason_)->setFocus();
  open();
}

void CorrectionDialog::submit() {
  const Work work = prepare_();
  if (reason_->text().trimmed().isEmpty()) {
    reason_->setFocus();
    throw Error("{}", tr("Give a reason. It is kept with the correction.").toStdString());
  }
  run(
      OnClose::Finish,
      [work, reason = reason_->text().toStdString()](const DatabaseAccess& access) {
        return work(access, reason);
      },
      [this](const Corrected& corrected) {
        desk().reload();
        if (!corrected.warnings.empty()) {
          showList(parentWidget(), tr("The correction is made."), corrected.warnings);
        }
      });
}

}  // namespace towerlab
