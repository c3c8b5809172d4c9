#include "ui/desk/norms/norm_sets_page.h"

#include "operations/study/norm_sets.h"
#include "report/norms_text.h"
#include "ui/desk/norms/norm_dialogs.h"

namespace towerlab {

NormSetsPage::NormSetsPage(Desk& desk, const std::function<void()>& onDone)
    : desk_(desk),
      table_(new TableView("normSetsTable", tr("Norm sets"), 0)),
      description_(makeLabel("normSetDescription")),
      save_(makeCommandButton("saveNormsButton", tr("Sa&ve as a file…"), [this] { saveFile(); })),
      remove_(makeCommandButton("removeNormsButton", tr("&Remove"), [this] { remove(); })) {
  const auto [body, footer] = layOutPage(this);
  body->addWidget(makeHeading("normSetsTitle", tr("Norm sets"), 24));
  body->addWidget(makeQuietLabel({}, tr("towerlab comes with no norms. A session is compared with the newest "
                                        "set that fits it, unless you choose another in its history.")));
  auto* sources = new QHBoxLayout;
  sources->addWidget(makeCommandButton("buildNormsButton", tr("&Build from this database…"),
                                       [this] { askToBuildNorms(this, desk_); }));
  sources->addWidget(makeCommandButton("typeNormsButton", tr("Type in a &published table…"),
                                       [this] { askToTypeNorms(this, desk_); }));
  sources->addWidget(makeCommandButton("addNormsButton", tr("&Add a file…"), [this] { addFile(); }));
  sources->addStretch();
  body->addLayout(sources);
  body->addWidget(table_, 1);
  body->addWidget(description_);
  auto* buttons = new QHBoxLayout;
  buttons->addWidget(save_);
  buttons->addWidget(remove_);
  buttons->addStretch();
  buttons->addWidget(makeCommandButton("doneButton", tr("Back"), onDone, Emphasis::Primary));
  footer->addLayout(buttons);
  table_->onChosen = [this](int /*row*/) { showChosen(); };
  desk_.addListener(this, [this] { load(); });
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
    table_->choose(sets_.empty() ? -1 : 0);
    showChosen();
  });
}

void NormSetsPage::showChosen() {
  const int row = table_->chosenRow();
  save_->setEnabled(row >= 0);
  remove_->setEnabled(row >= 0);
  description_->setText(row < 0 ? QString() : describeNorms(sets_.at(row)));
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
              return true;
            },
            [this](bool /*added*/) { desk_.reload(); });
      });
}

void NormSetsPage::saveFile() {
  askForFiles(this,
              {.title = tr("Save the norm set"),
               .filters = {tr("Norm sets (*.json)")},
               .suggestedName = "norms.json"},
              [this, norms = sets_.at(table_->chosenRow())](const QStringList& paths, int /*filter*/) {
                desk_.run(
                    this,
                    [norms, path = paths.front()](const DatabaseAccess& /*access*/) {
                      writeNormFile(path.toStdString(), norms);
                      return tr("The norm set is in %1").arg(path);
                    },
                    [this](const QString& news) { showNews(this, news); });
              });
}

void NormSetsPage::remove() {
  const std::string title = sets_.at(table_->chosenRow()).title;
  if (confirm(this,
              tr("Remove “%1” from this database? No session is changed.").arg(QString::fromStdString(title)),
              tr("Remove it"))) {
    desk_.run(
        this,
        [title](const DatabaseAccess& database) {
          removeNormSet(database, title);
          return true;
        },
        [this](bool /*removed*/) { desk_.reload(); });
  }
}

}  // namespace towerlab
