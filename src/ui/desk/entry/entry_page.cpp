#include "ui/desk/entry/entry_page.h"

#include <fmt/ranges.h>

#include <QKeyEvent>

#include "exchange/csv/cell_dates.h"
#include "exchange/csv/typed_values.h"
#include "operations/sessions/new_session.h"
#include "operations/sessions/store_session.h"
#include "report/session_text.h"
#include "ui/desk/live/testing_room.h"

namespace towerlab {

EntryPage::EntryPage(Desk& desk, const StartRequest& request, std::function<void(ScoredSession)> onSaved,
                     const std::function<void()>& onDiscard)
    : desk_(desk),
      onSaved_(std::move(onSaved)),
      session_(sessionFor(request, Source::Entered)),
      entry_(session_.protocol),
      day_(makeField("testDay", {})),
      attempts_(new TableView("entryTrials", tr("Trials"), 0)),
      addAttempt_(makeCommandButton("addAttemptButton", tr("Add an &attempt"), [this] { addAttempt(); })),
      editor_(new AttemptEditor([&desk] { return desk.now(); }, [this] { listAttempts(); })),
      error_(new ErrorLabel("entryError")) {
  day_->setText(QString::fromStdString(session_.date).left(10));
  day_->setMaximumWidth(8 * fontMetrics().height());
  auto* dayLabel = new QLabel(tr("Teste&d on"));
  dayLabel->setBuddy(day_);
  attempts_->onChosen = [this](int row) { turnTo(row); };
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
  left->addWidget(makeCommandButton("nextTrialButton", tr("&Next trial"), [this] { turnTo(place_ + 1); }));
  left->addWidget(addAttempt_);
  auto* middle = new QHBoxLayout;
  middle->setSpacing(14);
  middle->addLayout(left, 3);
  middle->addWidget(editor_, 5);
  auto* buttons = new QHBoxLayout;
  buttons->addWidget(makeQuietLabel({}, tr("Nothing is stored until you save.")), 1);
  buttons->addWidget(makeCommandButton("discardButton", tr("Discard"), onDiscard));
  buttons->addWidget(makeActionButton(
      "saveEntryButton", tr("Save the session"),
      addCommand(tr("&Save the session"), QKeySequence::Save, [this] { save(); }), Emphasis::Primary));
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
    turnTo(place_ + 1);
  }
}

void EntryPage::turnTo(std::size_t place) {
  error_->attempt([&] {
    editor_->release();
    const bool isTally = entry_.at(place_).isTally;
    place_ = std::min(place, entry_.attempts().size() - 1);
    // Whoever kept a tally kept one for every trial.
    if (EnteredAttempt& next = entry_.at(place_); next.isBlank() && !next.hasOtherRecord()) {
      next.isTally = isTally;
    }
    editor_->edit(entry_.at(place_));
  });
  attempts_->choose(static_cast<int>(place_));
}

void EntryPage::addAttempt() {
  error_->attempt([this] {
    editor_->release();
    entry_.addAttempt(place_);
    editor_->edit(entry_.at(++place_));
  });
}

void EntryPage::listAttempts() {
  std::vector<QStringList> cells;
  for (const EnteredAttempt& attempt : entry_.attempts()) {
    cells.push_back({SessionText::trialName(*session_.protocol, attempt.index(), attempt.number()),
                     AttemptEditor::describe(attempt)});
  }
  attempts_->display(TextTable::of({{tr("Trial")}, {tr("Entered")}}, cells));
  attempts_->choose(static_cast<int>(place_));
  addAttempt_->setEnabled(entry_.mayAddAttempt(place_));
  error_->hide();
}

void EntryPage::save() {
  error_->attempt([this] {
    editor_->release();
    Session session = session_;
    session.events = entry_.events();
    const std::string day = within("Tested on", [this] { return typedPastDay(day_->text().toStdString()); });
    if (day.empty() || !session.date.starts_with(day)) {
      session.date = day;
      session.orderedAt = day.empty() ? session.orderedAt : parseDate(day, std::nullopt).instant;
    }
    if (const std::vector<std::string> doubts = entry_.warnings();
        !doubts.empty() && !confirm(this,
                                    QString::fromStdString(fmt::to_string(fmt::join(doubts, "\n"))) + "\n\n" +
                                        tr("A saved session cannot be changed."),
                                    tr("Save it"))) {
      return;
    }
    setEnabled(false);
    desk_.background().run(
        this,
        [database = desk_.access(), session] {
          return storeSession(database, withAge(database, session)).scored;
        },
        [this](ScoredSession scored) {
          isSaved_ = true;
          onSaved_(std::move(scored));
        },
        [this](const QString& cause) {
          setEnabled(true);
          error_->display(cause);
        });
  });
}

}  // namespace towerlab
