#include "ui/desk/entry/entry_page.h"

#include <fmt/ranges.h>

#include <QKeyEvent>

#include "exchange/csv/typed_values.h"
#include "operations/sessions/new_session.h"
#include "operations/sessions/store_session.h"
#include "report/session_text.h"
#include "ui/desk/live/session_runner.h"

namespace towerlab {

EntryPage::EntryPage(Desk& desk, const StartRequest& request)
    : desk_(desk),
      session_(sessionFor(request, Source::Entered)),
      entry_(session_.protocol),
      day_(makeField("testDay", {})),
      attempts_(new TableView("entryTrials", tr("Trials"), 0)),
      addAttempt_(makeCommandButton("addAttemptButton", tr("Add an &attempt"), this, &EntryPage::addAttempt)),
      editor_(new AttemptEditor([&desk] { return desk.now(); })),
      error_(new ErrorView("entryError")) {
  day_->setText(QString::fromStdString(session_.date).left(10));
  day_->setMaximumWidth(8 * fontMetrics().height());
  auto* dayLabel = new QLabel(tr("Teste&d on"));
  dayLabel->setBuddy(day_);
  connect(editor_, &AttemptEditor::attemptChanged, this, &EntryPage::listAttempts);
  connect(attempts_, &TableView::rowSelected, this, &EntryPage::goTo);
  attempts_->setPresorted(0);
  attempts_->setFocusPolicy(Qt::NoFocus);
  attempts_->setMinimumWidth(300);

  auto* header = new QHBoxLayout;
  header->addWidget(
      makeHeading("entryTitle", tr("Wooden tower: %1").arg(QString::fromStdString(session_.participant.code)),
                  24),
      1);
  header->addWidget(dayLabel);
  header->addWidget(day_);
  auto* left = new QVBoxLayout;
  left->addWidget(attempts_, 1);
  left->addWidget(
      makeCommandButton("nextTrialButton", tr("&Next trial"), this, [this] { goTo(index_ + 1); }));
  left->addWidget(addAttempt_);
  auto* middle = new QHBoxLayout;
  middle->setSpacing(14);
  middle->addLayout(left, 3);
  middle->addWidget(editor_, 5);
  auto* buttons = new QHBoxLayout;
  buttons->addWidget(makeQuietLabel({}, tr("Nothing is stored until you save.")), 1);
  buttons->addWidget(makeCommandButton("discardButton", tr("Discard"), this, &Page::finished));
  buttons->addWidget(makeActionButton(
      "saveEntryButton", tr("Save the session"),
      addAction(tr("&Save the session"), QKeySequence::Save, this, &EntryPage::save), Emphasis::Primary));
  const auto [column, footer] = layOutPage(this);
  column->addLayout(header);
  column->addWidget(makeLabel({}, QString::fromStdString(session_.protocol->title) +
                                      (session_.tryOut ? tr("  ·  Try-out") : QString())));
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
  return isSaved_ || entry_.isUntouched() ||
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
  attempts_->display(TextTable::of({{tr("Trial")}, {tr("Entered")}}, cells));
  attempts_->setSelectedRow(static_cast<int>(index_));
  addAttempt_->setEnabled(entry_.mayAddAttempt(index_));
  error_->hide();
}

void EntryPage::save() {
  error_->attempt([this] {
    editor_->release();
    Session session = session_;
    session.events = entry_.events();
    setTestDay(session, within("Tested on", [this] { return typedPastDay(day_->text().toStdString()); }));
    if (const std::vector<std::string> warnings = entry_.warnings();
        !warnings.empty() && !confirm(this,
                                      QString::fromStdString(fmt::to_string(fmt::join(warnings, "\n"))) +
                                          "\n\n" + tr("A saved session cannot be changed."),
                                      tr("Save it"))) {
      return;
    }
    setEnabled(false);
    desk_.run(
        this,
        [session](const DatabaseAccess& database) {
          return storeSession(database, withAge(database, session)).scored;
        },
        [this](const ScoredSession& scored) {
          isSaved_ = true;
          Q_EMIT saved(scored);
        },
        [this](const Error& error) {
          setEnabled(true);
          error_->display(error);
        });
  });
}

}  // namespace towerlab
