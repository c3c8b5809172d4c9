#include "ui/desk/corrections/corrections_card.h"

#include <ranges>

#include "drawing/theme.h"
#include "operations/corrections/undo_correction.h"
#include "report/correction_text.h"
#include "report/sentences.h"
#include "report/session_text.h"
#include "ui/desk/shell/desk.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/look/styling.h"
#include "ui/widgets/pages/page.h"

namespace towerlab {

CorrectionsCard::CorrectionsCard(Desk& desk) : Card(tr("Corrections")), desk_(desk), rows_(new QVBoxLayout) {
  setManualPage(this, "clinicians/corrections.md");
  rows_->setSpacing(2);
  column()->addLayout(rows_);
  hide();
}

void CorrectionsCard::display(std::span<const Correction> corrections, const History& history) {
  clearLayout(rows_);
  setVisible(!corrections.empty());
  for (const Correction& correction : std::views::reverse(corrections)) {
    if (correction.kind == CorrectionKind::Undo) {
      continue;
    }
    const QString title = correctionTitle(correction, history);
    auto* row = new QHBoxLayout;
    row->addWidget(makeHeading("correctionTitle", title, sizes::text), 1);
    const auto undoing = std::ranges::find(corrections, correction.uuid, &Correction::undoes);
    if (undoing != corrections.end()) {
      row->addWidget(makeChip(tr("Undone %1").arg(SessionText::day(undoing->writtenAt)), Tone::Fact));
    } else {
      row->addWidget(makeCommandButton(
          "undoCorrectionButton", tr("Undo"), this,
          [this, id = correction.uuid, what = title + "\n" + correctionLines(correction).join('\n')] {
            undo(id, what);
          },
          Emphasis::Link));
    }
    rows_->addLayout(row);
    rows_->addWidget(makeLabel("correctionDetails", correctionLines(correction).join('\n')));
    rows_->addWidget(makeCaption(SessionText::date(correction.writtenAt)));
    rows_->addSpacing(sizes::betweenControls);
  }
}

void CorrectionsCard::undo(const std::string& id, const QString& title) {
  if (confirm(this, tr("Undo this correction?") + "\n\n" + title, tr("Undo it"))) {
    desk_.run(
        this, [id](const DatabaseAccess& access) { undoCorrection(access, id); }, [this] { desk_.reload(); });
  }
}

}  // namespace towerlab
