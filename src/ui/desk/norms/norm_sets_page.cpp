#include "ui/desk/norms/norm_sets_page.h"

#include <QDir>

#include "operations/study/norm_sets.h"
#include "report/norms/norms_text.h"
#include "report/sentences.h"
#include "report/test_text.h"
#include "ui/desk/norms/norm_build_dialog.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/pages/empty_page.h"
#include "ui/widgets/pages/page_header.h"

namespace towerlab {

NormSetsPage::NormSetsPage(Desk& desk)
    : desk_(desk),
      table_(new TableView("normSetsTable", tr("Norm sets"), 0)),
      description_(makeLabel("normSetDescription")),
      save_(makeCommandButton("saveNormsButton", tr("Sa&ve as a file…"), this, &NormSetsPage::saveFile)),
      remove_(makeCommandButton("removeNormsButton", tr("&Remove"), this, &NormSetsPage::remove)),
      card_(new Card),
      empty_(new EmptyPage(
          "chart-line", tr("No norms yet"),
          tr("Norms turn scores into percentiles. towerlab comes with none: press “Add norms” to type in a "
             "published table, or to build a set from your own healthy participants."))) {
  setManualPage(this, "clinicians/norms.md");
  const auto add = [this](const char* name, const QString& text, const std::function<void()>& work) {
    addAction(text, this, work)->setObjectName(name);
  };
  add("typeNorms", tr("Type or paste a published table…"), [this] { Q_EMIT entryRequested(); });
  add("buildNorms", tr("Build from the people in this database…"), [this] { askToBuildNorms(this, desk_); });
  add("addNormsFile", tr("Open a file of norms…"), [this] { addFile(); });
  auto* header = new PageHeader("normSets", tr("Norms"),
                                tr("A visit is compared with the newest set that fits it, unless you choose "
                                   "another on the person’s page."));
  header->addButton(withMenu(
      withIcon("plus", makeButton("addNormsButton", tr("Add norms"), Emphasis::Primary)), actions()));

  auto* buttons = new QHBoxLayout;
  buttons->addWidget(save_);
  buttons->addWidget(remove_);
  buttons->addStretch();
  table_->fitHeight(10);
  card_->column()->addWidget(table_);
  card_->column()->addWidget(description_);
  card_->column()->addLayout(buttons);
  QVBoxLayout* body = layOutPage(this).body;
  body->addWidget(header);
  body->addWidget(card_);
  body->addWidget(empty_, 4);
  body->addStretch(1);
  card_->hide();
  empty_->hide();

  connect(table_, &TableView::rowSelected, this, &NormSetsPage::showChosen);
  connect(&desk_, &Desk::changed, this, &NormSetsPage::load);
  showChosen();
  load();
}

void NormSetsPage::load() {
  desk_.run(this, storedNormSets, [this](std::vector<NormSet> sets) {
    sets_ = std::move(sets);
    card_->setVisible(!sets_.empty());
    empty_->setVisible(sets_.empty());
    std::vector<QStringList> cells;
    for (const NormSet& norms : sets_) {
      const bool hasRetest = std::ranges::any_of(
          norms.measures, [](const MeasureNorms& figures) { return figures.retest.has_value(); });
      cells.push_back({QString::fromStdString(norms.title), familyName(norms.family),
                       wordFor(norms.kind()) + (norms.isSimulated ? tr(", simulated") : QString()),
                       QString::number(norms.people()), hasRetest ? tr("yes") : tr("no")});
    }
    table_->display(TextTable::of(
        {{tr("Title")}, {tr("Test")}, {tr("Kind")}, {tr("People"), {}, true}, {tr("Retest figures")}},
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
      [this](const QStringList& paths) {
        desk_.run(
            this,
            [path = paths.front().toStdString()](const DatabaseAccess& database) {
              return addNormSet(database, readNormFile(path), false);
            },
            [this](const std::vector<std::string>& warnings) {
              desk_.reload();
              showWarnings(this, warnings);
            });
      });
}

void NormSetsPage::saveFile() {
  askForFiles(this,
              {.title = tr("Save the norm set"),
               .filters = {tr("Norm sets (*.json)")},
               .suggestedName = "norms.json"},
              [this, norms = sets_.at(table_->selectedRow().value())](const QStringList& paths) {
                desk_.run(
                    this,
                    [norms, path = paths.front()] {
                      writeNormFile(path.toStdString(), norms);
                      return tr("The norm set is in %1").arg(QDir::toNativeSeparators(path));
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
        this, [title](const DatabaseAccess& database) { return removeNormSet(database, title); },
        [this](const std::vector<std::string>& warnings) {
          desk_.reload();
          showWarnings(this, warnings);
        });
  }
}

}  // namespace towerlab
