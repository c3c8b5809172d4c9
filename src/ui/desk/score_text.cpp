#include "ui/desk/score_text.h"

#include <QCoreApplication>
#include <QLocale>

namespace towerlab {

QString scoreText(Table table, std::string_view column, const TableRow& row) {
  const Column<TableRow>& found = findColumn(table, column);
  return std::visit(
      [&]<class Held>(const Held& value) -> QString {
        if constexpr (std::is_same_v<Held, std::monostate>) {
          return "–";
        } else if constexpr (std::is_same_v<Held, std::string>) {
          return QString::fromStdString(value);
        } else if constexpr (std::is_same_v<Held, bool>) {
          return value ? QCoreApplication::translate("Scores", "yes")
                       : QCoreApplication::translate("Scores", "no");
        } else if (found.unit == "ms") {
          // Through a whole number, which has no negative zero.
          return QLocale().toString(static_cast<double>(qRound64(static_cast<double>(value) / 100)) / 10, 'f',
                                    1) +
                 " s";
        } else {
          return QLocale().toString(static_cast<double>(value), 'f', std::is_integral_v<Held> ? 0 : 2);
        }
      },
      found.get(row));
}

QString scoreTooltip(Table table, std::string_view column) {
  const ColumnInfo& found = findColumn(table, column);
  // As rich text, which Qt wraps.
  return QString("<p><b>%1</b><br>%2</p>")
      .arg(QString::fromStdString(found.name), QString::fromStdString(found.meaning).toHtmlEscaped());
}

}  // namespace towerlab
