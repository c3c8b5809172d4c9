#include "ui/desk/norms/study_page.h"

#include "drawing/lettering.h"
#include "drawing/theme.h"
#include "report/score_text.h"
#include "report/sentences.h"
#include "report/test_text.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/pages/empty_page.h"
#include "ui/widgets/pages/page_header.h"

namespace towerlab {

StudyPage::StudyPage(Desk& desk, const std::vector<std::string>& families)
    : desk_(desk),
      family_(makeComboBox("studyFamily")),
      group_(makeComboBox("studyGroup")),
      sample_(makeQuietLabel("studySample")),
      cautions_(makeCaution("studyCautions")),
      tabs_(new QTabWidget),
      measure_(makeComboBox("studyMeasure")),
      plot_(new FigureView(
          "histograms", tr("How the scores are spread"),
          [this](QPainter& painter, const QRectF& area) { paintHistograms(painter, area, histograms_); })),
      groups_(new TableView("groupsTable", tr("Groups"), 0)),
      itemMeasure_(makeComboBox("itemMeasure")),
      cards_(new QHBoxLayout),
      items_(new TableView("itemsTable", tr("Trials"), 0)),
      itemCautions_(makeCaution("itemCautions")),
      retest_(new TableView("retestTable", tr("Retest figures"), 0)),
      retestNote_(makeQuietLabel("retestNote")) {
  setManualPage(this, "researchers/reliability.md#check-the-reliability-of-a-test");
  for (const std::string& family : families) {
    family_->addItem(familyName(family), QString::fromStdString(family));
  }
  group_->addItem(tr("Everybody"));
  addTexts(group_, desk.roster().groups());

  auto* header =
      new PageHeader("study", tr("Study"), tr("How a group’s scores are spread, and how reliable they are."));
  family_->setMinimumContentsLength(22);
  group_->setMinimumContentsLength(12);
  header->addButton(underCaption(tr("&Test"), family_));
  header->addButton(underCaption(tr("&Group"), group_));
  tabs_->setObjectName("studyTabs");
  tabs_->addTab(makeDistributionsTab(), tr("Distributions and groups"));
  tabs_->addTab(makeItemsTab(), tr("Trials and reliability"));
  tabs_->addTab(makeRetestTab(), tr("Retest"));
  const auto [body, footer] = layOutPage(this);
  body->setSpacing(sizes::betweenControls);
  body->addWidget(header);
  body->addWidget(cautions_);
  body->addWidget(tabs_, 1);
  footer->addWidget(sample_);
  if (families.empty()) {
    for (QWidget* part :
         std::initializer_list<QWidget*>{family_->parentWidget(), group_->parentWidget(), cautions_, tabs_}) {
      part->hide();
    }
    body->addWidget(new EmptyPage("flask-conical", tr("No sessions to study yet"),
                                  tr("Give some tests, or import logs under Data. Distributions, groups and "
                                     "reliability will then be here.")),
                    1);
    return;
  }
  for (QComboBox* box : {family_, group_}) {
    connect(box, &QComboBox::currentIndexChanged, this, &StudyPage::load);
  }
  load();
}

QWidget* StudyPage::makeDistributionsTab() {
  auto* tab = new QWidget;
  auto* column = new QVBoxLayout(tab);
  column->setContentsMargins(0, 12, 0, 0);
  auto* row = new QHBoxLayout;
  addCaptioned(row, tr("&Measure"), measure_, 1);
  row->addStretch(1);
  column->addLayout(row);
  column->addWidget(plot_, 1);
  column->addWidget(groups_);
  plot_->setMinimumHeight(200);
  connect(measure_, &QComboBox::currentIndexChanged, this, &StudyPage::showMeasure);
  return tab;
}

QWidget* StudyPage::makeItemsTab() {
  auto* tab = new QWidget;
  auto* column = new QVBoxLayout(tab);
  column->setContentsMargins(0, 12, 0, 0);
  auto* row = new QHBoxLayout;
  itemMeasure_->addItem(tr("Planning efficiency"), static_cast<int>(ItemMeasure::NetEfficiency));
  itemMeasure_->addItem(tr("Solved in the fewest moves"), static_cast<int>(ItemMeasure::Optimal));
  itemMeasure_->addItem(tr("Solved"), static_cast<int>(ItemMeasure::Solved));
  items_->setPresorted(0);
  addCaptioned(row, tr("Each trial’s s&core"), itemMeasure_, 1);
  row->addStretch(1);
  column->addLayout(row);
  column->addLayout(cards_);
  column->addWidget(itemCautions_);
  column->addWidget(items_, 1);
  connect(itemMeasure_, &QComboBox::currentIndexChanged, this, &StudyPage::showItems);
  return tab;
}

QWidget* StudyPage::makeRetestTab() {
  auto* tab = new QWidget;
  auto* column = new QVBoxLayout(tab);
  column->setContentsMargins(0, 12, 0, 0);
  column->addWidget(retestNote_);
  column->addWidget(retest_, 1);
  return tab;
}

void StudyPage::load() {
  const StudyRequest request{desk_.access(), chosenText(family_), chosenText(group_)};
  const int serial = ++requests_;
  display({});
  sample_->setText(tr("Reading the sessions…"));
  desk_.run(
      this,
      [request] {
        Results results{loadStudyWithItems(request)};
        results.measures = analyseMeasures(results.data.study);
        return results;
      },
      [this, serial](Results results) {
        if (serial == requests_) {
          display(std::move(results));
        }
      },
      [this, serial](const Error& error) {
        if (serial == requests_) {
          sample_->clear();
          showLines(cautions_, {sentenceOf(error.what())});
        }
      });
}

void StudyPage::display(Results results) {
  const QString chosen = measure_->count() > 0 ? measure_->currentText() : measure_->placeholderText();
  measure_->clear();
  results_ = std::move(results);
  const Study& study = results_.data.study;
  sample_->setText(
      tr("%1, each by their first valid session.").arg(countOf(study.people.size(), "participant")));
  QStringList cautions;
  cautions << sentencesOf(study.warnings);
  showLines(cautions_, cautions);
  tabs_->setEnabled(!study.people.empty());
  for (const MeasureAnalysis& analysis : results_.measures) {
    measure_->addItem(scoreCaption(analysis.measure->name));
  }
  // It keeps the choice while the list is empty.
  measure_->setPlaceholderText(chosen.isEmpty() ? scoreCaption(measures::netEfficiency) : chosen);
  measure_->setCurrentIndex(std::max(0, measure_->findText(measure_->placeholderText())));
  showMeasure();
  showItems();
  const TextTable retest = retestTable(results_.measures);
  const std::optional<double> days = study.medianDaysBetween();
  retest_->display(retest);
  retestNote_->setText(
      retest.rows == 0
          ? tr("It takes three people with two valid sessions.")
          : tr("First against second valid sessions. Times are compared as logs.") +
                (days ? tr(" The median gap is %1.").arg(countOf(std::lround(*days), "day")) : QString()));
}

void StudyPage::showMeasure() {
  const int index = measure_->currentIndex();
  histograms_ = index < 0 ? Histograms() : histogramsOf(results_.measures.at(index));
  groups_->display(index < 0 ? TextTable() : groupsTable(results_.measures.at(index)));
  groups_->fitHeight(6);
  plot_->update();
}

void StudyPage::showItems() {
  while (QLayoutItem* card = cards_->itemAt(0)) {
    delete card->widget();
  }
  items_->display({});
  QStringList cautions;
  try {
    const ItemAnalysis analysis =
        analyseItems(results_.data.items, static_cast<ItemMeasure>(itemMeasure_->currentData().toInt()));
    // A one-touch test has only one score for an item.
    const bool isOneTouch = analysis.measure == ItemMeasure::Correct;
    const QSignalBlocker blocker(itemMeasure_);
    itemMeasure_->setItemText(0, isOneTouch ? tr("Right answer") : tr("Planning efficiency"));
    itemMeasure_->setCurrentIndex(isOneTouch ? 0 : itemMeasure_->currentIndex());
    itemMeasure_->setEnabled(!isOneTouch);
    for (const auto& [caption, value] : reliabilityFacts(analysis)) {
      cards_->addWidget(
          makeFigureCard(makeLabel(QString("reliability%1").arg(cards_->count()), value), caption, 18), 1);
    }
    items_->display(itemsTable(analysis));
    cautions << sentencesOf(analysis.warnings);
  } catch (const Error& error) {
    cautions << sentenceOf(error.what());
  }
  showLines(itemCautions_, tabs_->isEnabled() ? cautions : QStringList());
}

}  // namespace towerlab
