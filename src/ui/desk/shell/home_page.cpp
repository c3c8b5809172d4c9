#include "ui/desk/shell/home_page.h"

#include <QScreen>
#include <QSplitter>
#include <QStackedWidget>

#include "ui/desk/participants/erase_dialog.h"
#include "ui/desk/participants/history_page.h"
#include "ui/desk/participants/participant_dialog.h"
#include "ui/desk/participants/participant_list.h"
#include "ui/desk/start/start_page.h"

namespace towerlab {

constexpr int listWidth = 290;
constexpr int narrowScreen = 750;

HomePage::HomePage(Desk& desk, const LaunchOptions& options)
    : desk_(desk),
      list_(new ParticipantList(desk)),
      sides_(new QStackedWidget),
      start_(new StartPage(desk, options)),
      history_(new HistoryPage(desk)) {
  sides_->addWidget(start_);
  sides_->addWidget(history_);
  connect(list_, &ParticipantList::participantChosen, this, &HomePage::showParticipant);
  connect(history_, &HistoryPage::testRequested, this, [this] { showStartForm(true); });
  connect(history_, &HistoryPage::editRequested, this, &HomePage::editParticipant);
  connect(history_, &HistoryPage::sessionChosen, this, &HomePage::sessionChosen);
  connect(history_, &HistoryPage::recoveryRequested, this, &HomePage::recoveryRequested);
  connect(&desk_, &Desk::changed, this, [this] {
    if (!chosenCode().empty()) {
      history_->display(chosenCode());
    }
  });

  auto* left = new QWidget;
  auto* column = new QVBoxLayout(left);
  column->setContentsMargins(14, 14, 4, 16);
  column->addWidget(makeHeading("listTitle", tr("Participants"), 18));
  column->addWidget(list_, 1);
  column->addWidget(
      makeCommandButton("addButton", tr("Add a part&icipant…"), this, &HomePage::addParticipant));
  column->addWidget(
      makeCommandButton("newSessionButton", tr("Ne&w session"), this, [this] { showStartForm(false); }));
  auto* tools = new QHBoxLayout;
  tools->addWidget(
      makeCommandButton("newProtocolButton", tr("New protocol"), this, &HomePage::newProtocolRequested));
  tools->addWidget(makeCommandButton("freePlayButton", tr("Free play"), this, &HomePage::freePlayRequested));
  column->addLayout(tools);
  auto* splitter = new QSplitter;
  splitter->addWidget(left);
  splitter->addWidget(sides_);
  splitter->setCollapsible(1, false);
  splitter->setStretchFactor(1, 1);
  // Where both do not fit, the list waits behind the splitter's handle, or Find.
  left->setMinimumWidth(1);
  sides_->setMinimumWidth(1);
  splitter->setSizes({screen()->availableSize().width() < narrowScreen ? 0 : listWidth, 710});
  (new QHBoxLayout(this))->addWidget(splitter);
  layout()->setContentsMargins(0, 0, 0, 0);
  setFocusProxy(start_);
}

std::string HomePage::chosenCode() const {
  return sides_->currentWidget() == history_ ? history_->code() : "";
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

void HomePage::beginSearch() {
  auto* splitter = findChild<QSplitter*>(QString(), Qt::FindDirectChildrenOnly);
  if (splitter->sizes().front() == 0) {
    splitter->setSizes({listWidth, width() - listWidth});
  }
  list_->beginSearch();
}

void HomePage::eraseParticipant() {
  const ListedParticipant* participant = desk_.roster().find(chosenCode());
  if (participant == nullptr) {
    showMessage(this, tr("Choose someone in the list first."));
    return;
  }
  connect(askToErase(this, desk_, *participant), &QDialog::accepted, this, [this] {
    prepareForNext();
    desk_.reload();
  });
}

void HomePage::addParticipant() { edit({}); }

void HomePage::editParticipant() {
  if (const ListedParticipant* participant = desk_.roster().find(chosenCode())) {
    edit(*participant);
  }
}

void HomePage::edit(const ParticipantRecord& record) {
  if (desk_.isSample()) {
    showMessage(
        this,
        tr("The sample is for simulated people only. Go back to your own database to add or edit someone."));
    return;
  }
  auto* dialog = new ParticipantDialog(this, desk_, record);
  connect(dialog, &ParticipantDialog::saved, this, [this](const ParticipantRecord& saved) {
    showParticipant(saved.code);
    desk_.reload();
  });
  dialog->open();
}

}  // namespace towerlab
