#include "report/score_text.h"

#include <QLocale>

#include <cmath>
#include <map>

#include "drawing/lettering.h"

namespace towerlab {

QString valueText(const ColumnInfo& column, const Value& value) {
  return std::visit(
      [&]<class Held>(const Held& held) -> QString {
        if constexpr (std::is_same_v<Held, std::monostate>) {
          return "–";
        } else if constexpr (std::is_same_v<Held, std::string>) {
          return QString::fromStdString(held);
        } else if constexpr (std::is_same_v<Held, bool>) {
          return held ? tr("yes") : tr("no");
        } else if (column.unit == "ms") {
          // Through a whole number, which has no negative zero.
          return QLocale().toString(static_cast<double>(qRound64(static_cast<double>(held) / 100)) / 10, 'f',
                                    1) +
                 "\u00A0s";
        } else {
          return QLocale().toString(static_cast<double>(held), 'f', std::is_integral_v<Held> ? 0 : 2);
        }
      },
      value);
}

QString scoreText(Table table, std::string_view column, const TableRow& row) {
  const Column<TableRow>& found = findColumn(table, column);
  return valueText(found, found.get(row));
}

QString measureText(const NormedMeasure& measure, double value, bool isEstimate) {
  const ColumnInfo& column = measure.info();
  if (column.unit == "ms") {
    return valueText(column, value);
  }
  const int placesOfCount = isEstimate ? 1 : 0;
  return figureText(value, column.type == ValueType::Integer ? placesOfCount : 2);
}

QString figureText(double value, int places) {
  return QLocale().toString(std::abs(value) < 0.5 * std::pow(10, -places) ? 0 : value, 'f', places);
}

QString scoreCaption(std::string_view column) {
  static const std::map<std::string_view, const char*> captions{
      {"trials", "Trials counted"},
      {"trials_optimal", "Solved in the least moves"},
      {"min_moves", "Least moves"},
      {"toward_rate", "Share of moves toward the goal"},
      {"overtime", "Trials over time"},
      {"total_ms", "Total time"},
      {"planning_ms", "Total planning time"},
      {"execution_ms", "Total execution time"},
      {"planning_ms_mean", "Mean planning"},
      {"planning_ms_median", "Median planning"},
      {"first_move_ms_mean", "Mean first-move time"},
      {"time_per_move_ms", "Time per move"},
      {"latency_ms_median", "Median time between moves"},
      {"pause_threshold_ms", "Pause threshold"},
      {"longest_wait_ms", "Longest wait"},
      {"planning_net_ms_mean", "Mean planning, less movement"},
      {"execution_net_ms_mean", "Mean execution, less movement"}};
  if (const auto found = captions.find(column); found != captions.end()) {
    return tr(found->second);
  }
  const QString words = QString::fromStdString(std::string(column)).replace('_', ' ');
  return words.left(1).toUpper() + words.mid(1);
}

QString scoreTooltip(Table table, std::string_view column) {
  const ColumnInfo& found = findColumn(table, column);
  // As rich text, which Qt wraps.
  return QString("<p><b>%1</b><br>%2</p>")
      .arg(QString::fromStdString(found.name), QString::fromStdString(found.meaning).toHtmlEscaped());
}

}  // namespace towerlab
