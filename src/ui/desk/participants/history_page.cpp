#include "ui/desk/participants/history_page.h"

#include <QTabBar>

#include "drawing/colours.h"
#include "operations/sessions/history.h"
#include "report/history_text.h"
#include "report/participant_text.h"
#include "report/score_text.h"
#include "ui/desk/norms/norms_view.h"
#include "ui/desk/participants/change_view.h"
#include "ui/desk/results/report_saving.h"
#include "ui/widgets/page.h"

namespace towerlab {

HistoryPage::HistoryPage(Desk& desk)
    : desk_(desk),
      title_(makeHeading("historyTitle", {}, 24)),
      facts_(makeQuietLabel("historyFacts")),
      sessions_(new TableView("sessionsTable", tr("Sessions"), 2)),
      obstacles_(makeLabel("obstacles")),
      recover_(makeCommandButton("recoverButton", tr("Re&cover from a backup…"), this,
                                 &HistoryPage::recoveryRequested)),
      open_(makeCommandButton("openSessionButton", tr("&Open the session"), this, &HistoryPage::openChosen)),
      measure_(makeComboBox("measure")),
      family_(makeComboBox("family")),
      plot_(new FigureView(
          "visitsPlot", tr("The measure over the visits"),
          [this](QPainter& painter, const QRectF& area) { paintVisits(painter, area, visits_); })),
      report_(makeCommandButton("historyReportButton", tr("&Report…"), this, &HistoryPage::saveReport)),
      norms_(new NormsView),
      change_(new ChangeView) {
  connect(norms_, &NormsView::normSetChosen, this,
          [this] { change_->display(history_, chosenEntry(), norms_->chosen()); });
  connect(sessions_, &TableView::rowSelected, this, &HistoryPage::showChosen);
  connect(sessions_, &TableView::rowActivated, this, &HistoryPage::openChosen);
  constexpr int dateColumn = 1;
  sessions_->setPresorted(dateColumn);
  setTextColour(obstacles_, colours::warning);
  plot_->setMinimumHeight(190);
  const auto [column, footer] = layOutPage(this);
  column->addWidget(title_);
  column->addWidget(facts_);
  column->addWidget(sessions_);
  column->addWidget(obstacles_);
  column->addWidget(recover_, 0, Qt::AlignLeft);
  column->addWidget(makeTabs(), 1);
  auto* buttons = new QHBoxLayout;
  buttons->addWidget(makeCommandButton("editButton", tr("E&dit…"), this, &HistoryPage::editRequested));
  buttons->addWidget(open_);
  buttons->addWidget(report_);
  buttons->addStretch();
  buttons->addWidget(makeCommandButton("testAgainButton", tr("&Test…"), this, &HistoryPage::testRequested,
                                       Emphasis::Primary));
  footer->addLayout(buttons);
}

void HistoryPage::display(const std::string& code) {
  // Never one person's sessions under another's name, even for a moment.
  if (std::exchange(code_, code) != code) {
    history_ = {.participant = {{.code = code}}};
    fill();
  }
  desk_.run(
      this, [code](const DatabaseAccess& access) { return loadHistory(access, code); },
      [this, code](History history) {
        if (code == code_) {
          history_ = std::move(history);
          fill();
        }
      });
}

QLayout* HistoryPage::makePlotChoices() {
  for (const std::string& measure : measuresToPlot()) {
    measure_->addItem(scoreCaption(measure), QString::fromStdString(measure));
    measure_->setItemData(measure_->count() - 1, scoreTooltip(Table::Sessions, measure), Qt::ToolTipRole);
  }
  auto* row = new QHBoxLayout;
  for (const auto& [box, caption] :
       {std::pair(measure_, tr("&Measure")), std::pair(family_, tr("&Protocol family"))}) {
    addCaptioned(row, caption, box, box == measure_ ? 3 : 2);
    connect(box, &QComboBox::currentIndexChanged, this, [this] {
      measure_->setToolTip(measure_->currentData(Qt::ToolTipRole).toString());
      plotVisits();
    });
  }
  measure_->setCurrentIndex(measure_->findData(QString::fromUtf8(measures::netEfficiency)));
  return row;
}

QWidget* HistoryPage::makeTabs() {
  auto* visits = new QWidget;
  auto* column = new QVBoxLayout(visits);
  column->addLayout(makePlotChoices());
  column->addWidget(plot_, 1);
  // A QTabWidget would make every tab as tall as the tallest.
  auto* tabs = new QTabBar;
  tabs->setObjectName("historyTabs");
  tabs->setExpanding(false);
  auto* whole = new QWidget;
  auto* stack = new QVBoxLayout(whole);
  stack->setContentsMargins(0, 0, 0, 0);
  stack->addWidget(tabs);
  for (const auto& [title, view] : std::vector<std::pair<QString, QWidget*>>{
           {tr("Over the visits"), visits}, {tr("Against norms"), norms_}, {tr("Change"), change_}}) {
    const int index = tabs->addTab(title);
    stack->addWidget(view, 1);
    view->layout()->setContentsMargins(0, 0, 0, 0);
    view->setVisible(index == 0);
    connect(tabs, &QTabBar::currentChanged, view,
            [shown = view, index](int current) { shown->setVisible(current == index); });
  }
  return whole;
}

const HistoryEntry* HistoryPage::chosenEntry() const {
  const std::optional<int> row = sessions_->selectedRow();
  return row ? &history_.entries.at(*row) : nullptr;
}

void HistoryPage::showChosen() {
  const bool isReadable = chosenEntry() != nullptr && !chosenEntry()->summary.isDamaged;
  report_->setEnabled(isReadable);
  open_->setEnabled(isReadable);
  norms_->display(history_, chosenEntry());
  change_->display(history_, chosenEntry(), norms_->chosen());
}

void HistoryPage::fill() {
  const ParticipantRecord& participant = history_.participant;
  QStringList facts;
  for (const auto& [caption, value] : factsAbout(participant)) {
    facts << caption + ": " + value;
  }
  title_->setText(nameOf(participant));
  facts_->setText(
      (facts.join("  ·  ") + "\n" + QString::fromStdString(participant.identity.notes)).trimmed());
  facts_->setVisible(!facts_->text().isEmpty());

  const int count = static_cast<int>(history_.entries.size());
  sessions_->display(historyTable(history_.entries));
  sessions_->fitHeight(6);
  sessions_->setSelectedRow(count - 1);
  showChosen();
  recover_->setVisible(std::ranges::any_of(
      history_.entries, [](const HistoryEntry& entry) { return entry.summary.isDamaged; }));
  showLines(obstacles_, comparisonWarnings(history_.entries));

  const QString chosen = family_->currentText();
  family_->clear();
  addTexts(family_, familiesOf(history_.entries));
  family_->setCurrentText(chosen);
  plotVisits();
}

void HistoryPage::plotVisits() {
  visits_ = plotOf(history_.entries, family_->currentText().toStdString(),
                   measure_->currentData().toString().toStdString());
  QStringList spoken{visits_.title};
  for (const VisitsPlot::Point& point : visits_.points) {
    spoken << point.visit + ": " + point.valueText;
  }
  plot_->setAccessibleDescription(spoken.join('\n'));
  plot_->update();
}

void HistoryPage::openChosen() {
  const HistoryEntry* entry = chosenEntry();
  if (entry != nullptr && entry->summary.isDamaged) {
    Q_EMIT recoveryRequested();
  } else if (entry != nullptr) {
    Q_EMIT sessionChosen(*entry);
  }
}

void HistoryPage::saveReport() {
  const NormSet* norms = norms_->chosen();
  askToSaveReport(this, desk_, chosenEntry()->session,
                  norms != nullptr ? std::optional(norms->title) : std::nullopt,
                  [this](const QString& message) { showMessage(this, message); });
}

}  // namespace towerlab
