#include "ui/desk/entry/entry_page.h"

#include <fmt/ranges.h>

#include <QKeyEvent>

#include "exchange/csv/typed_values.h"
#include "operations/corrections/correct_session.h"
#include "operations/sessions/new_session.h"
#include "operations/sessions/store_session.h"
#include "report/sentences.h"
#include "report/session_text.h"
#include "report/test_text.h"
#include "ui/desk/corrections/correction_dialog.h"
#include "ui/desk/live/session_runner.h"
#include "ui/widgets/pages/page_header.h"

namespace towerlab {

EntryPage::EntryPage(Desk& desk, Session session)
    : desk_(desk),
      session_(std::move(session)),
      entry_(session_.protocol, session_.events),
      day_(makeField("testDay", {})),
      attempts_(new TableView("entryTrials", tr("Problems"), 1)),
      addAttempt_(makeCommandButton("addAttemptButton", tr("Add an &attempt"), this, &EntryPage::addAttempt)),
      editor_(new AttemptEditor([&desk] { return desk.now(); })),
      error_(new ErrorView("entryError")) {
  day_->setText(QString::fromStdString(session_.date).left(10));
  day_->setMaximumWidth(8 * fontMetrics().height());
  setManualPage(this, "clinicians/wooden-tower.md");
  const bool isCorrection = !session_.events.empty();
  day_->setEnabled(!isCorrection);
  connect(editor_, &AttemptEditor::attemptChanged, this, &EntryPage::listAttempts);
  connect(attempts_, &TableView::rowSelected, this, &EntryPage::goTo);
  attempts_->setPresorted(0);
  attempts_->setFocusPolicy(Qt::NoFocus);
  attempts_->setMinimumWidth(220);

  auto* header = new PageHeader(
      "entry",
      (isCorrection ? tr("Correct the entry: %1") : tr("Wooden tower: %1"))
          .arg(QString::fromStdString(session_.participant.code)),
      inOneLine({testName(*session_.protocol), session_.tryOut ? tr("Rehearsal") : QString()}));
  header->addButton(underCaption(tr("Teste&d on"), day_));

  auto* left = new QVBoxLayout;
  left->addWidget(attempts_, 1);
  left->addWidget(
      makeCommandButton("nextTrialButton", tr("&Next problem"), this, [this] { goTo(index_ + 1); }));
  left->addWidget(addAttempt_);
  auto* middle = new QHBoxLayout;
  middle->setSpacing(14);
  middle->addLayout(left, 3);
  middle->addWidget(editor_, 5);
  auto* buttons = new QHBoxLayout;
  buttons->addWidget(makeQuietLabel({}, tr("Nothing is stored until you save.")), 1);
  buttons->addWidget(makeCommandButton("discardButton", tr("Discard"), this, &Page::finished));
  buttons->addWidget(makeActionButton("saveEntryButton",
                                      isCorrection ? tr("Save the correction…") : tr("Save the session"),
                                      addAction(QString(), QKeySequence::Save, this,
                                                isCorrection ? &EntryPage::saveCorrection : &EntryPage::save),
                                      Emphasis::Primary));
  const auto [column, footer] = layOutPage(this);
  column->addWidget(header);
  column->addLayout(middle, 1);
  footer->addWidget(error_);
  footer->addLayout(buttons);
  editor_->edit(entry_.at(0));
  setFocusProxy(editor_->findChild<QWidget*>("entryBoard"));
}

bool EntryPage::mayLeave() {
  // It is being saved, and will go by itself.
  if (!isSaved_ && !isEnabled()) {
    return false;
  }
  const bool isAsStored = !session_.events.empty() &&
                          entry_.differencesFrom(HandEntry(session_.protocol, session_.events)).empty();
  return isSaved_ || entry_.isUntouched() || isAsStored ||
         confirm(this, tr("What you have entered is not saved. Discard it?"), tr("Discard it"));
}

void EntryPage::keyPressEvent(QKeyEvent* event) {
  if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && !event->isAutoRepeat() &&
      !day_->hasFocus()) {
    goTo(index_ + 1);
  }
}

void EntryPage::goTo(std::size_t index) {
  error_->attempt([&] {
    editor_->release();
    const bool isTally = entry_.at(index_).isTally;
    index_ = std::min(index, entry_.attempts().size() - 1);
    // Whoever kept a tally kept one for every trial.
    if (EnteredAttempt& next = entry_.at(index_); next.isBlank() && !next.hasOtherRecord()) {
      next.isTally = isTally;
    }
    editor_->edit(entry_.at(index_));
  });
  attempts_->setSelectedRow(static_cast<int>(index_));
}

void EntryPage::addAttempt() {
  error_->attempt([this] {
    editor_->release();
    entry_.addAttempt(index_);
    editor_->edit(entry_.at(++index_));
  });
}

void EntryPage::listAttempts() {
  std::vector<QStringList> cells;
  for (const EnteredAttempt& attempt : entry_.attempts()) {
    cells.push_back({SessionText::trialName(*session_.protocol, attempt.index(), attempt.number()),
                     AttemptEditor::describe(attempt)});
  }
  attempts_->display(TextTable::of({{tr("Problem")}, {tr("Entered")}}, cells));
  attempts_->setSelectedRow(static_cast<int>(index_));
  addAttempt_->setEnabled(entry_.mayAddAttempt(index_));
  error_->hide();
}

void EntryPage::save() {
  error_->attempt([this] {
    editor_->release();
    Session session = session_;
    session.events = entry_.events();
    setTestDay(session,
               within(tr("Date").toStdString(), [this] { return typedPastDay(day_->text().toStdString()); }));
    if (const std::vector<std::string> warnings = entry_.warnings();
        !warnings.empty() && !confirm(this, sentencesOf(warnings).join('\n'), tr("Save it"))) {
      return;
    }
    setEnabled(false);
    desk_.run(
        this,
        [session](const DatabaseAccess& database) {
          return storeSession(database, withAge(database, session));
        },
        [this](const StoredSession& stored) {
          isSaved_ = true;
          showWarnings(window(), stored.warnings);
          Q_EMIT saved(stored.scored);
        },
        [this](const Error& error) {
          setEnabled(true);
          error_->display(error);
        });
  });
}

void EntryPage::saveCorrection() {
  error_->attempt([this] {
    editor_->release();
    QStringList lines = sentencesOf(entry_.warnings());
    auto* dialog = new CorrectionDialog(
        this, desk_, tr("Correct the entry"), tr("Save"),
        (lines << tr("The scores will follow the corrected entry. What was first entered is kept."))
            .join('\n'),
        tr("misread the record form"));
    connect(dialog, &QDialog::accepted, this, [this] {
      isSaved_ = true;
      // Later, since the dialog still has to tell the desk.
      QMetaObject::invokeMethod(this, &Page::finished, Qt::QueuedConnection);
    });
    dialog->ask([this] {
      return [uuid = session_.uuid, entry = entry_](const DatabaseAccess& access, const std::string& reason) {
        return correctEntry(access, uuid, entry, reason);
      };
    });
  });
}

}  // namespace towerlab
