#include "ui/desk/participants/history_page.h"

#include <QTabBar>

#include "drawing/theme.h"
#include "operations/sessions/history.h"
#include "platform/wall_clock.h"
#include "report/history_text.h"
#include "report/participant_text.h"
#include "report/sentences.h"
#include "report/session_text.h"
#include "ui/desk/corrections/corrections_card.h"
#include "ui/desk/corrections/participant_corrections.h"
#include "ui/desk/corrections/session_corrections.h"
#include "ui/desk/norms/norms_view.h"
#include "ui/desk/participants/change_view.h"
#include "ui/desk/participants/erase_dialog.h"
#include "ui/desk/participants/participant_dialog.h"
#include "ui/desk/participants/visits_view.h"
#include "ui/desk/results/notes_card.h"
#include "ui/desk/shell/desk.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/look/styling.h"
#include "ui/widgets/pages/empty_page.h"
#include "ui/widgets/pages/flow_layout.h"
#include "ui/widgets/pages/page.h"
#include "ui/widgets/pages/page_header.h"
#include "ui/widgets/table_view.h"

namespace towerlab {

HistoryPage::HistoryPage(Desk& desk)
    : desk_(desk),
      header_(new PageHeader("history", {})),
      personNotes_(makeLabel("personNotes")),
      sessions_(new TableView("sessionsTable", tr("Visits"), 2)),
      obstacles_(makeCaution("obstacles")),
      recover_(makeCommandButton("recoverButton", tr("Recover from a backup…"), this,
                                 &HistoryPage::recoveryRequested)),
      open_(makeCommandButton("openSessionButton", tr("Open the results"), this, &HistoryPage::openChosen)),
      report_(withIcon("file-text", makeCommandButton("historyReportButton", tr("Report"), this,
                                                      [this] {
                                                        const NormSet* norms = norms_->chosen();
                                                        Q_EMIT reportRequested(
                                                            chosenEntry()->session,
                                                            norms != nullptr ? std::optional(norms->title)
                                                                             : std::nullopt);
                                                      }))),
      correct_(new SessionCorrections(desk)),
      visits_(new VisitsView),
      norms_(new NormsView),
      change_(new ChangeView),
      noVisits_(new EmptyPage("play", tr("No visits yet"),
                              tr("Press “Start a test”. Their scores and reports will then be here."))),
      visitsCard_(makeVisitsCard()),
      tabs_(makeTabs()),
      notes_(new NotesCard(desk)),
      corrections_(new CorrectionsCard(desk)) {
  setManualPage(this, "clinicians/results.md#compare-visits");
  connect(norms_, &NormsView::normSetChosen, this,
          [this] { change_->display(history_, chosenEntry(), norms_->chosen()); });
  connect(correct_, &SessionCorrections::entryCorrectionRequested, this,
          &HistoryPage::entryCorrectionRequested);
  connect(correct_, &SessionCorrections::moved, this, &HistoryPage::participantChanged);
  header_->addButton(makeEditButton());
  QPushButton* test = withIcon("play", makeCommandButton("testAgainButton", tr("Start a test"), this,
                                                         &HistoryPage::testRequested, Emphasis::Primary));

  header_->addButton(test);
  setFocusProxy(test);

  QVBoxLayout* column = layOutPage(this).body;
  for (QWidget* part :
       std::initializer_list<QWidget*>{header_, personNotes_, visitsCard_, tabs_, notes_, corrections_}) {
    column->addWidget(part);
  }
  column->addWidget(noVisits_, 4);
  column->addStretch(1);
}

QWidget* HistoryPage::makeEditButton() {
  const auto add = [this](const char* name, const QString& text,
                          const std::function<void(const ListedParticipant&)>& ask) {
    QAction* action = addAction(text, this, [this, ask] {
      if (const ListedParticipant* participant = desk_.roster().find(code_)) {
        ask(*participant);
      }
    });
    action->setObjectName(name);
    return action;
  };
  const auto show = [this](const std::string& code) { Q_EMIT participantChanged(code); };
  add("editParticipant", tr("Details…"), [this](const ListedParticipant& who) {
    askForParticipant(this, desk_, who);
  })->setShortcut(Qt::Key_F2);
  add("renameParticipant", tr("Change the code…"),
      [this, show](const ListedParticipant& who) { askToRename(this, desk_, who, show); });
  add("mergeParticipant", tr("Merge into another record…"),
      [this, show](const ListedParticipant& who) { askToMergeInto(this, desk_, who, show); });
  add("eraseParticipant", tr("Erase permanently…"), [this, show](const ListedParticipant& who) {
    connect(askToErase(this, desk_, who), &QDialog::accepted, this, [this, show] {
      show({});
      desk_.reload();
    });
  })->setEnabled(!desk_.isSample());
  return withMenu(withIcon("pencil", makeButton("editButton", tr("Edit"), Emphasis::Secondary)), actions());
}

Card* HistoryPage::makeVisitsCard() {
  constexpr int dateColumn = 1;
  sessions_->setPresorted(0);
  sessions_->setPresorted(dateColumn);
  sessions_->fitHeight(5);
  connect(sessions_, &TableView::rowSelected, this, &HistoryPage::showChosen);
  connect(sessions_, &TableView::rowActivated, this, &HistoryPage::openChosen);
  auto* buttons = new FlowLayout(sizes::betweenControls);
  for (QWidget* button : std::initializer_list<QWidget*>{open_, report_, correct_, recover_}) {
    buttons->addWidget(button);
  }
  auto* card = new Card(tr("Visits"));
  card->column()->addWidget(sessions_);
  card->column()->addLayout(buttons);
  card->column()->addWidget(obstacles_);
  return card;
}

Card* HistoryPage::makeTabs() {
  // A QTabWidget would make every tab as tall as the tallest.
  auto* tabs = new QTabBar;
  tabs->setObjectName("historyTabs");
  tabs->setExpanding(false);
  auto* card = new Card;
  card->column()->setContentsMargins(sizes::insideCard, 4, sizes::insideCard, sizes::betweenCards);
  card->column()->addWidget(tabs);
  for (const auto& [title, view] : std::vector<std::pair<QString, QWidget*>>{
           {tr("Over the visits"), visits_}, {tr("Against norms"), norms_}, {tr("Change"), change_}}) {
    const int index = tabs->addTab(title);
    card->column()->addWidget(view);
    view->layout()->setContentsMargins(0, 0, 0, 0);
    view->setVisible(index == 0);
    connect(tabs, &QTabBar::currentChanged, view,
            [shown = view, index](int current) { shown->setVisible(current == index); });
  }
  return card;
}

void HistoryPage::display(const std::string& code) {
  // Never one person's sessions under another's name, even for a moment.
  if (std::exchange(code_, code) != code) {
    sessions_->setSelectedRow(std::nullopt);
    const ListedParticipant* listed = desk_.roster().find(code);
    history_ = {.participant = {{.code = code}, listed != nullptr ? listed->identity : Identity()}};
    fill();
  }
  desk_.run(
      this, [code](const DatabaseAccess& access) { return loadHistory(access, code); },
      [this, code](History history) {
        if (code == code_) {
          const std::string chosen = chosenEntry() != nullptr ? chosenEntry()->session.uuid : "";
          const bool hasMore = history.entries.size() > history_.entries.size();
          history_ = std::move(history);
          fill(hasMore ? "" : chosen);
        }
      });
}

void HistoryPage::fill(const std::string& chosenUuid) {
  const ParticipantRecord& participant = history_.participant;
  const std::vector<HistoryEntry>& entries = history_.entries;
  header_->setTitle(titleOf(participant));
  header_->setSubtitle(lineAbout(participant, localIsoDate(wallClockNow())));
  showLines(personNotes_, QString::fromStdString(participant.identity.notes).split('\n', Qt::SkipEmptyParts));
  noVisits_->setVisible(entries.empty() && !participant.uuid.empty());
  visitsCard_->setVisible(!entries.empty());
  visitsCard_->setTitle(inOneLine({tr("Visits"), commonTestName(entries)}));
  tabs_->setVisible(std::ranges::any_of(entries, isComparable));
  sessions_->display(historyTable(entries, history_.normSets));
  const auto chosen =
      std::ranges::find(entries, chosenUuid, [](const HistoryEntry& entry) { return entry.session.uuid; });
  sessions_->setSelectedRow(static_cast<int>(std::min(chosen - entries.begin(), std::ssize(entries) - 1)));
  showChosen();
  recover_->setVisible(
      std::ranges::any_of(entries, [](const HistoryEntry& entry) { return entry.summary.isDamaged; }));
  showLines(obstacles_, comparisonWarnings(entries));
  visits_->display(history_);
  corrections_->display(history_.corrections, history_);
}

const HistoryEntry* HistoryPage::chosenEntry() const {
  const std::optional<int> row = sessions_->selectedRow();
  return row ? &history_.entries.at(*row) : nullptr;
}

void HistoryPage::showChosen() {
  const HistoryEntry* entry = chosenEntry();
  for (QWidget* button : std::initializer_list<QWidget*>{open_, report_, correct_}) {
    button->setEnabled(entry != nullptr && !entry->summary.isDamaged);
  }
  notes_->setVisible(entry != nullptr);
  if (entry != nullptr) {
    correct_->setSession(entry->session, entry->visit);
    notes_->setTitle(inOneLine({tr("Notes"), SessionText::visit(entry->session, entry->visit)}));
    notes_->display(entry->session);
  }
  norms_->display(history_, entry);
  change_->display(history_, entry, norms_->chosen());
}

void HistoryPage::openChosen() {
  const HistoryEntry* entry = chosenEntry();
  if (entry != nullptr && entry->summary.isDamaged) {
    Q_EMIT recoveryRequested();
  } else if (entry != nullptr) {
    Q_EMIT sessionChosen(entry->session.uuid);
  }
}

}  // namespace towerlab
