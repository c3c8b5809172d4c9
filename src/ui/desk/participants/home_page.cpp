#include "ui/desk/participants/home_page.h"

#include <QScreen>

#include <array>

#include "drawing/theme.h"
#include "report/sentences.h"
#include "ui/desk/participants/history_page.h"
#include "ui/desk/participants/participant_dialog.h"
#include "ui/desk/participants/participant_list.h"
#include "ui/desk/shell/desk.h"
#include "ui/desk/start/interrupted_sessions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/look/styling.h"
#include "ui/widgets/pages/empty_page.h"

namespace towerlab {

HomePage::HomePage(Desk& desk)
    : desk_(desk),
      list_(new ParticipantList(desk, "participants")),
      interrupted_(new InterruptedSessions(desk)),
      sides_(new QStackedWidget),
      history_(new HistoryPage(desk)) {
  setManualPage(this, "clinicians/results.md#add-a-participant");
  sides_->addWidget(makeWelcome());
  sides_->addWidget(history_);
  connect(list_, &ParticipantList::participantChosen, this, &HomePage::showParticipant);
  connect(history_, &HistoryPage::participantChanged, this, &HomePage::showParticipant);
  connect(interrupted_, &InterruptedSessions::resumeRequested, this, &HomePage::resumeRequested);
  connect(&desk_, &Desk::changed, this, &HomePage::followChanges);

  auto* left = new QFrame;
  setLook(left, "column");
  left->setFixedWidth(screen()->availableSize().width() < narrowWindow ? 216 : 272);
  auto* column = new QVBoxLayout(left);
  column->setContentsMargins(12, pageMargin(this) * 3 / 4, 12, sizes::betweenCards);
  column->addWidget(list_, 1);
  column->addWidget(withIcon(
      "user-plus", makeCommandButton("addButton", tr("New participant"), this, &HomePage::addParticipant)));
  interrupted_->layout()->setContentsMargins(pageMargin(this), sizes::betweenCards, pageMargin(this), 0);
  auto* right = new QVBoxLayout;
  right->addWidget(interrupted_);
  right->addWidget(sides_, 1);
  auto* whole = new QHBoxLayout(this);
  whole->setContentsMargins(0, 0, 0, 0);
  whole->setSpacing(0);
  whole->addWidget(left);
  whole->addLayout(right, 1);
  setFocusProxy(list_);
}

QWidget* HomePage::makeWelcome() {
  auto* page = new EmptyPage("users", tr("Who is being tested?"));
  page->addButton(withIcon("user-plus", makeCommandButton("welcomeAddButton", tr("New participant"), this,
                                                          &HomePage::addParticipant, Emphasis::Primary)));
  const std::array links{makeCommandButton("tryItButton", tr("Take a short test yourself"), this,
                                           &HomePage::rehearsalRequested, Emphasis::Link),
                         makeCommandButton("sampleButton", tr("Look at sample data"), this,
                                           &HomePage::sampleRequested, Emphasis::Link)};
  for (QPushButton* link : links) {
    page->addButton(link);
  }
  const auto describe = [this, page, links] {
    const std::vector<ListedParticipant>& all = desk_.roster().all();
    page->setText(all.empty() ? tr("Add the person first, and then start a test. Their visits, scores and "
                                   "reports will be here.")
                              : tr("Choose someone from the list, or add a new participant."));
    for (QPushButton* link : links) {
      link->setVisible(
          std::ranges::all_of(all, [](const ListedParticipant& each) { return each.sessions == 0; }));
    }
  };
  connect(&desk_, &Desk::changed, page, describe);
  describe();
  return page;
}

std::string HomePage::chosenCode() const {
  return sides_->currentWidget() == history_ ? history_->code() : "";
}

void HomePage::showParticipant(const std::string& code) {
  if (!code.empty()) {
    history_->display(code);
  }
  list_->mark(code);
  interrupted_->offerFor(code);
  sides_->setCurrentIndex(code.empty() ? 0 : 1);
}

void HomePage::followChanges() {
  const ListedParticipant* same = desk_.roster().findByUuid(history_->uuid());
  if (!chosenCode().empty()) {
    showParticipant(same != nullptr ? same->code : chosenCode());
  }
}

void HomePage::findInterruptedSessions() { interrupted_->reload(); }

void HomePage::beginSearch() { list_->beginSearch(); }

void HomePage::addParticipant() {
  if (ParticipantDialog* dialog = askForParticipant(this, desk_, {})) {
    connect(dialog, &ParticipantDialog::settledOn, this, [this](const std::string& code) {
      showParticipant(code);
      history_->setFocus();
    });
  }
}

}  // namespace towerlab
