#include "report/norms/study_text.h"

#include <cmath>

#include "drawing/lettering.h"
#include "report/score_text.h"

namespace towerlab {
namespace {

using Words = std::function<QString(double)>;

QString twoDecimals(double value) { return figureText(value, 2); }

QString shareText(double share) { return figureText(100 * share, 0) + "%"; }

QString estimateText(const std::optional<Estimate>& estimate, const Words& words = twoDecimals) {
  if (!estimate) {
    return "–";
  }
  const auto& interval = estimate->interval;
  return words(estimate->value) +
         (interval ? tr(" (%1 to %2)").arg(words(interval->low), words(interval->high)) : QString());
}

Words differenceWords(const NormedMeasure& measure) {
  return [&measure](double value) {
    return measure.scale == Scale::Log ? "×" + twoDecimals(std::exp(value))
                                       : measureText(measure, value, true);
  };
}

QString groupName(const MeasureAnalysis& analysis, const MeasureAnalysis::Group& group) {
  if (group.name.empty()) {
    return analysis.groups.size() == 1 ? tr("Everybody") : tr("No group");
  }
  return QString::fromStdString(group.name);
}

TextTable::Heading figureHeading(const QString& text, const QString& tooltip = {}) {
  return {text, tooltip, true};
}

}  // namespace

Histograms histogramsOf(const MeasureAnalysis& analysis) {
  constexpr std::size_t maxGroups = 4;
  const ColumnInfo& column = *analysis.measure;
  const bool isTime = column.isTime();
  Histograms plot{
      tr("People by score: %1%2").arg(scoreCaption(column.name), isTime ? tr(", in seconds") : QString()),
      column.type == ValueType::Integer && !isTime};
  for (const MeasureAnalysis::Group& group :
       std::span(analysis.groups).first(std::min(maxGroups, analysis.groups.size()))) {
    Sample scores = group.scores;
    std::ranges::transform(scores, scores.begin(),
                           [&](double score) { return isTime ? score / 1000 : score; });
    plot.groups.push_back(
        {tr("%1 (n = %2)").arg(groupName(analysis, group), QString::number(scores.size())), scores});
  }
  return plot;
}

TextTable groupsTable(const MeasureAnalysis& analysis) {
  const NormedMeasure& measure = *analysis.measure;
  const bool isLog = measure.scale == Scale::Log;
  std::vector<QStringList> cells;
  for (const MeasureAnalysis::Group& group : analysis.groups) {
    const auto& contrast = group.contrast;
    cells.push_back({groupName(analysis, group), QString::number(group.scores.size()),
                     estimateText(group.mean,
                                  [&](double value) {
                                    return measureText(measure, fromScale(value, measure.scale), true);
                                  }),
                     group.sd ? differenceWords(measure)(*group.sd) : "–",
                     contrast ? estimateText(contrast->difference, differenceWords(measure)) : "–",
                     contrast ? estimateText(contrast->hedgesG) : "–"});
  }
  return TextTable::of(
      {{tr("Group")},
       figureHeading(tr("n")),
       figureHeading(isLog ? tr("Geom. mean (95%)") : tr("Mean (95%)")),
       figureHeading(tr("SD")),
       figureHeading(tr("Difference (95%)"),
                     tr("This group less the one in the first row; for a time, their ratio")),
       figureHeading(tr("Hedges’ g (95%)"))},
      cells);
}

TextTable retestTable(std::span<const MeasureAnalysis> analyses) {
  std::vector<QStringList> cells;
  for (const MeasureAnalysis& analysis : analyses) {
    if (const auto& retest = analysis.retest) {
      cells.push_back({scoreCaption(analysis.measure->name), QString::number(retest->n),
                       estimateText(retest->r), retest->icc ? estimateText(retest->icc->agreement) : "–",
                       estimateText(retest->gain, differenceWords(*analysis.measure))});
    }
  }
  return TextTable::of(
      {{tr("Measure")},
       figureHeading(tr("n")),
       figureHeading(tr("r (95%)")),
       figureHeading(tr("ICC(2,1) (95%)"), tr("ICC(2,1): absolute agreement, which a practice gain lowers")),
       figureHeading(tr("Mean change (95%)"))},
      cells);
}

TextTable itemsTable(const ItemAnalysis& analysis) {
  std::vector<QStringList> cells;
  for (const ItemFigures& item : analysis.items) {
    const bool isOfFirstBlock = item.block == analysis.items.front().block;
    cells.push_back({QString::fromStdString(isOfFirstBlock ? item.trial : item.block + " / " + item.trial),
                     item.minMoves ? QString::number(*item.minMoves) : tr("varies"), twoDecimals(item.mean),
                     twoDecimals(item.sd), item.itemTotal ? twoDecimals(*item.itemTotal) : "–",
                     shareText(item.floor), shareText(item.ceiling), QString::number(item.leftOut)});
  }
  return TextTable::of(
      {{tr("Trial")},
       figureHeading(tr("Fewest moves")),
       figureHeading(tr("Mean"), tr("Its difficulty: the lower, the harder")),
       figureHeading(tr("SD")),
       figureHeading(tr("Item-total r"), tr("The correlation with the sum of the other trials")),
       figureHeading(tr("At floor")),
       figureHeading(tr("At ceiling")),
       figureHeading(tr("Left out"), tr("People whom a stopping rule spared it. They score 0"))},
      cells);
}

Facts reliabilityFacts(const ItemAnalysis& analysis) {
  return {{tr("Cronbach’s alpha (95%)"), estimateText(analysis.alpha)},
          {tr("Split-half (95%)"), estimateText(analysis.splitHalf)},
          {tr("Error of measurement"),
           analysis.errorOfMeasurement ? twoDecimals(*analysis.errorOfMeasurement) : "–"},
          {tr("At floor / ceiling"), shareText(analysis.floor) + " / " + shareText(analysis.ceiling)}};
}

}  // namespace towerlab
