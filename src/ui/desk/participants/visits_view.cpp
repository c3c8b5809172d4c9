#include "ui/desk/participants/visits_view.h"

#include "drawing/theme.h"
#include "report/history_text.h"
#include "report/score_text.h"
#include "report/sentences.h"
#include "report/test_text.h"
#include "scoring/measures/measure_names.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/figure_view.h"
#include "ui/widgets/look/styling.h"
#include "ui/widgets/pages/flow_layout.h"

namespace towerlab {

VisitsView::VisitsView() : family_(makeComboBox("family")) {
  family_->setAccessibleName(tr("Test"));
  auto* plots = new FlowLayout(sizes::aroundPage, 280, 2);
  plots->addWidget(makePlot(plots_[0], {}));
  plots->addWidget(makePlot(plots_[1], "2"));
  auto* column = new QVBoxLayout(this);
  column->addWidget(family_);
  column->addLayout(plots);
  connect(family_, &QComboBox::activated, this, &VisitsView::offerMeasures);
}

QWidget* VisitsView::makePlot(Plot& plot, const QString& suffix) const {
  plot.measure = makeComboBox("measure" + suffix);
  plot.measure->setAccessibleName(tr("Score"));
  connect(plot.measure, &QComboBox::currentIndexChanged, this, &VisitsView::fill);
  plot.view = new FigureView(
      "visitsPlot" + suffix, tr("The score over the visits"),
      [&plot](QPainter& painter, const QRectF& area) { paintVisits(painter, area, plot.points); },
      FigureView::Frame::None);
  plot.view->setFixedHeight(190);
  auto* whole = new QWidget;
  auto* column = new QVBoxLayout(whole);
  column->setContentsMargins(0, 0, 0, 0);
  column->addWidget(plot.measure);
  column->addWidget(plot.view);
  return whole;
}

void VisitsView::display(const History& history) {
  history_ = &history;
  const QVariant chosen = family_->currentData();
  family_->clear();
  for (const std::string& family : familiesOf(history.entries)) {
    family_->addItem(familyName(family), QString::fromStdString(family));
  }
  family_->setCurrentIndex(std::max(0, family_->findData(chosen)));
  family_->setVisible(family_->count() > 1);
  offerMeasures();
}

void VisitsView::offerMeasures() {
  constexpr std::array usual{std::array{measures::netEfficiency, measures::correctRate},
                             std::array{measures::meanPlanning, measures::answerTime}};
  for (std::size_t index = 0; index < plots_.size(); ++index) {
    QComboBox& box = *plots_[index].measure;
    const QSignalBlocker blocker(box);
    const QVariant chosen = box.currentData();
    box.clear();
    for (const std::string& name : measuresToPlot(history_->entries, chosenText(family_))) {
      box.addItem(scoreCaption(name), QString::fromStdString(name));
      box.setItemData(box.count() - 1, scoreExplanation(name), Qt::ToolTipRole);
    }
    box.setCurrentIndex(box.findData(chosen));
    for (const std::string_view name : usual.at(index)) {
      box.setCurrentIndex(box.currentIndex() < 0 ? box.findData(QString::fromUtf8(name))
                                                 : box.currentIndex());
    }
  }
  fill();
}

void VisitsView::fill() {
  for (Plot& plot : plots_) {
    plot.points =
        plotOf(history_->entries, chosenText(family_), plot.measure->currentData().toString().toStdString());
    QStringList spoken{plot.points.title};
    for (const VisitsPlot::Point& point : plot.points.points) {
      spoken << point.visit + ": " + point.valueText;
    }
    plot.view->setAccessibleDescription(spoken.join('\n'));
    // The list above it names the score.
    plot.points.title = plot.points.remark;
    plot.view->update();
  }
}

}  // namespace towerlab
