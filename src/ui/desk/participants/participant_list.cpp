#include "ui/desk/participants/participant_list.h"

namespace towerlab {

ParticipantList::ParticipantList(Desk& desk)
    : desk_(desk),
      search_(makeField("search", tr("Search code, name or group"))),
      table_(new TableView("participants", tr("Participants"), 1)),
      count_(makeQuietLabel("participantCount")) {
  search_->setAccessibleName(tr("Search"));
  search_->setClearButtonEnabled(true);
  connect(search_, &QLineEdit::textChanged, this, &ParticipantList::refresh);
  connect(search_, &QLineEdit::returnPressed, this, [this] {
    if (const std::optional<int> row = table_->firstRow()) {
      chooseRow(*row);
      table_->setFocus();
    }
  });
  connect(table_, &TableView::rowSelected, this, &ParticipantList::chooseRow);
  connect(&desk_, &Desk::changed, this, &ParticipantList::refresh);
  table_->setPresorted(0);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 0, 0, 0);
  column->addWidget(search_);
  column->addWidget(table_, 1);
  column->addWidget(count_);
}

void ParticipantList::mark(const std::string& code) {
  marked_ = code;
  const auto found = std::ranges::find(
      found_, code, [this](int index) -> const std::string& { return desk_.roster().all()[index].code; });
  table_->setSelectedRow(static_cast<int>(found - found_.begin()));
}

void ParticipantList::beginSearch() {
  search_->setFocus();
  search_->selectAll();
}

void ParticipantList::refresh() {
  const std::size_t everybody = desk_.roster().all().size();
  found_ = desk_.roster().search(search_->text());
  table_->display({{{tr("Code")}, {tr("Name")}, {tr("Visits"), {}, true}},
                   static_cast<int>(found_.size()),
                   [this](int row, int column) {
                     const ListedParticipant& participant = desk_.roster().all().at(found_.at(row));
                     return column == 2 ? QString::number(participant.sessions)
                                        : QString::fromStdString(column == 0 ? participant.code
                                                                             : participant.identity.name);
                   }});
  const QString all = QString::fromStdString(plural(everybody, "participant"));
  count_->setText(found_.size() == everybody ? all : tr("%1 of %2").arg(QString::number(found_.size()), all));
  mark(marked_);
}

void ParticipantList::chooseRow(int row) {
  Q_EMIT participantChosen(std::string(desk_.roster().all().at(found_.at(row)).code));
}

}  // namespace towerlab
