#include "ui/desk/home_page.h"

#include <QSplitter>

#include "ui/desk/participant_dialog.h"

namespace towerlab {

HomePage::HomePage(Desk& desk, const LaunchOptions& options, const StartPage::Ways& ways,
                   const std::function<void(const HistoryEntry&)>& onOpenSession)
    : desk_(desk),
      list_(new ParticipantList(desk, [this](const std::string& code) { showParticipant(code); })),
      sides_(new QStackedWidget),
      start_(new StartPage(desk, options, ways)),
      history_(new HistoryPage(
          desk, {[this] { showStartForm(true); }, [this] { editParticipant(); }, onOpenSession})) {
  sides_->addWidget(start_);
  sides_->addWidget(history_);
  desk_.addListener(this, [this] {
    if (!chosenCode().empty()) {
      history_->display(chosenCode());
    }
  });

  auto* left = new QWidget;
  auto* column = new QVBoxLayout(left);
  column->setContentsMargins(14, 14, 4, 16);
  column->addWidget(makeHeading("listTitle", tr("Participants"), 18));
  column->addWidget(list_, 1);
  column->addWidget(makeCommandButton("addButton", tr("Add a part&icipant…"), [this] { addParticipant(); }));
  column->addWidget(
      makeCommandButton("newSessionButton", tr("Ne&w session"), [this] { showStartForm(false); }));
  auto* splitter = new QSplitter;
  splitter->addWidget(left);
  splitter->addWidget(sides_);
  splitter->setCollapsible(1, false);
  splitter->setStretchFactor(1, 1);
  splitter->setSizes({290, 710});
  (new QHBoxLayout(this))->addWidget(splitter);
  layout()->setContentsMargins(0, 0, 0, 0);
  setFocusProxy(start_);
}

void HomePage::showStartForm(bool forChosen) {
  const std::string code = forChosen ? chosenCode() : "";
  start_->prepareFor(code);
  list_->mark("");
  sides_->setCurrentWidget(start_);
  start_->setFocus();
}

void HomePage::showParticipant(const std::string& code) {
  history_->display(code);
  list_->mark(code);
  sides_->setCurrentWidget(history_);
}

void HomePage::prepareForNext() {
  start_->prepareForNext();
  showStartForm(false);
}

void HomePage::addParticipant() { edit({}); }

void HomePage::editParticipant() {
  if (const ListedParticipant* participant = desk_.roster().find(chosenCode())) {
    edit(*participant);
  }
}

void HomePage::edit(const ParticipantRecord& record) {
  (new ParticipantDialog(this, desk_, record, [this](const ParticipantRecord& saved) {
    showParticipant(saved.code);
    desk_.reload();
  }))->open();
}

}  // namespace towerlab
