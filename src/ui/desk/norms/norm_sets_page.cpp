#include "ui/desk/norms/norm_sets_page.h"

#include "operations/study/norm_sets.h"
#include "report/norms_text.h"
#include "ui/desk/norms/norm_dialogs.h"

namespace towerlab {

NormSetsPage::NormSetsPage(Desk& desk)
    : desk_(desk),
      table_(new TableView("normSetsTable", tr("Norm sets"), 0)),
      description_(makeLabel("normSetDescription")),
      save_(makeCommandButton("saveNormsButton", tr("Sa&ve as a file…"), this, &NormSetsPage::saveFile)),
      remove_(makeCommandButton("removeNormsButton", tr("&Remove"), this, &NormSetsPage::remove)) {
  const auto [body, footer] = layOutPage(this);
  body->addWidget(makeHeading("normSetsTitle", tr("Norm sets"), 24));
  body->addWidget(makeQuietLabel({}, tr("towerlab comes with no norms. A session is compared with the newest "
                                        "set that fits it, unless you choose another in its history.")));
  auto* sources = new QHBoxLayout;
  sources->addWidget(makeCommandButton("buildNormsButton", tr("&Build from this database…"), this,
                                       [this] { askToBuildNorms(this, desk_); }));
  sources->addWidget(makeCommandButton("typeNormsButton", tr("Type in a &published table…"), this,
                                       [this] { askToTypeNorms(this, desk_); }));
  sources->addWidget(makeCommandButton("addNormsButton", tr("&Add a file…"), this, &NormSetsPage::addFile));
  sources->addStretch();
  body->addLayout(sources);
  body->addWidget(table_, 1);
  body->addWidget(description_);
  auto* buttons = new QHBoxLayout;
  buttons->addWidget(save_);
  buttons->addWidget(remove_);
  buttons->addStretch();
  buttons->addWidget(makeCommandButton("doneButton", tr("Back"), this, &Page::finished, Emphasis::Primary));
  footer->addLayout(buttons);
  connect(table_, &TableView::rowSelected, this, &NormSetsPage::showChosen);
  connect(&desk_, &Desk::changed, this, &NormSetsPage::load);
  showChosen();
  load();
}

void NormSetsPage::load() {
  desk_.run(this, storedNormSets, [this](std::vector<NormSet> sets) {
    sets_ = std::move(sets);
    std::vector<QStringList> cells;
    for (const NormSet& norms : sets_) {
      const bool hasRetest = std::ranges::any_of(
          norms.measures, [](const MeasureNorms& figures) { return figures.retest.has_value(); });
      cells.push_back({QString::fromStdString(norms.title), QString::fromStdString(norms.family),
                       QString::fromStdString(std::string(norms.kind())) +
                           (norms.isSimulated ? tr(", simulated") : QString()),
                       QString::number(norms.people()), hasRetest ? tr("yes") : tr("no")});
    }
    table_->display(TextTable::of({{tr("Title")},
                                   {tr("Protocol family")},
                                   {tr("Kind")},
                                   {tr("People"), {}, true},
                                   {tr("Retest figures")}},
                                  cells));
    table_->setSelectedRow(table_->firstRow());
    showChosen();
  });
}

void NormSetsPage::showChosen() {
  const std::optional<int> row = table_->selectedRow();
  save_->setEnabled(row.has_value());
  remove_->setEnabled(row.has_value());
  description_->setText(row ? describeNorms(sets_.at(*row)) : QString());
}

void NormSetsPage::addFile() {
  askForFiles(
      this,
      {tr("Add a norm set"), QFileDialog::ExistingFile, {tr("Norm sets (*.json)"), tr("All files (*)")}},
      [this](const QStringList& paths, int /*filter*/) {
        desk_.run(
            this,
            [path = paths.front().toStdString()](const DatabaseAccess& database) {
              addNormSet(database, readNormFile(path), false);
            },
            [this] { desk_.reload(); });
      });
}

void NormSetsPage::saveFile() {
  askForFiles(
      this,
      {.title = tr("Save the norm set"),
       .filters = {tr("Norm sets (*.json)")},
       .suggestedName = "norms.json"},
      [this, norms = sets_.at(table_->selectedRow().value())](const QStringList& paths, int /*filter*/) {
        desk_.run(
            this,
            [norms, path = paths.front()] {
              writeNormFile(path.toStdString(), norms);
              return tr("The norm set is in %1").arg(path);
            },
            [this](const QString& message) { showMessage(this, message); });
      });
}

void NormSetsPage::remove() {
  const std::string title = sets_.at(table_->selectedRow().value()).title;
  if (confirm(this,
              tr("Remove “%1” from this database? No session is changed.").arg(QString::fromStdString(title)),
              tr("Remove it"))) {
    desk_.run(
        this, [title](const DatabaseAccess& database) { removeNormSet(database, title); },
        [this] { desk_.reload(); });
  }
}

}  // namespace towerlab
