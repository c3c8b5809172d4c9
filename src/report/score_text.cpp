#include "report/score_text.h"

#include <QLocale>

#include <cmath>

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
        } else if (column.isTime()) {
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

QString measureText(const NormedMeasure& measure, double value, bool isEstimate) {
  if (measure.isTime()) {
    return valueText(measure, value);
  }
  const int decimalsOfCount = isEstimate ? 1 : 0;
  return figureText(value, measure.type == ValueType::Integer ? decimalsOfCount : 2);
}

QString figureText(double value, int decimals) {
  return QLocale().toString(std::abs(value) < 0.5 * std::pow(10, -decimals) ? 0 : value, 'f', decimals);
}

QString scoreCaption(std::string_view measure) { return tr(sessionMeasure(measure).caption); }

QString scoreTooltip(Table table, std::string_view column) {
  const ColumnInfo& found = findColumn(table, column);
  // As rich text, which Qt wraps.
  return QString("<p><b>%1</b><br>%2</p>")
      .arg(QString::fromStdString(found.name), QString::fromStdString(found.meaning).toHtmlEscaped());
}

}  // namespace towerlab
