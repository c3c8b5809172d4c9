#include "ui/desk/results/notes_card.h"

#include "drawing/theme.h"
#include "report/sentences.h"
#include "report/session_text.h"
#include "ui/desk/corrections/session_corrections.h"
#include "ui/desk/results/annotation_dialogs.h"
#include "ui/desk/shell/desk.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/look/styling.h"

namespace towerlab {

NotesCard::NotesCard(Desk& desk) : Card(tr("Notes")), desk_(desk), rows_(new QVBoxLayout) {
  addToTitle(withIcon(
      "plus", makeCommandButton("addNoteLink", tr("Add a note"), this, &NotesCard::addNote, Emphasis::Link)));
  rows_->setSpacing(2);
  column()->addLayout(rows_);
}

void NotesCard::display(const Session& session) {
  sessionUuid_ = session.uuid;
  clearLayout(rows_);
  if (desk_.isLocked()) {
    rows_->addWidget(makeQuietLabel("noteText", tr("The notes are shown once towerlab is unlocked.")));
    return;
  }
  if (const QStringList observed = SessionText::observations(session); !observed.isEmpty()) {
    rows_->addWidget(makeLabel("observations", observed.join('\n')));
    rows_->addWidget(makeCaption(tr("Observations and prompts")));
    rows_->addSpacing(sizes::betweenControls);
  }
  for (const Note& note : session.notes) {
    auto* row = new QHBoxLayout;
    row->addWidget(makeLabel("noteText", SessionText::noteText(note)), 1);
    if (note.sealed.empty()) {
      row->addWidget(makeCommandButton(
                         "amendNoteButton", tr("Amend"), this,
                         [this, note] { askToAmend(this, desk_, sessionUuid_, note); }, Emphasis::Link),
                     0, Qt::AlignTop);
    }
    QLabel* caption = makeQuietLabel("noteCaption", SessionText::noteCaption(session, note));
    setTextSize(caption, sizes::label);
    rows_->addLayout(row);
    rows_->addWidget(caption);
    rows_->addSpacing(sizes::betweenControls);
  }
}

void NotesCard::addNote() {
  connect(askForNote(this, desk_, sessionUuid_), &QDialog::accepted, this, [this] {
    // A locked desk reloads nothing.
    if (desk_.isLocked()) {
      Q_EMIT noteAdded();
    }
    desk_.reload();
  });
}

}  // namespace towerlab
