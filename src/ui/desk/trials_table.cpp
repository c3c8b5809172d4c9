#include "ui/desk/trials_table.h"

#include <QHeaderView>

#include "drawing/colours.h"
#include "ui/desk/score_text.h"
#include "ui/desk/session_text.h"

namespace towerlab {

TrialsTable::TrialsTable(const ScoredSession& scored) {
  const std::vector<std::pair<std::string_view, QString>> scores{
      {"moves", tr("Moves")},           {"min_moves", tr("Least")},
      {"violations", tr("Violations")}, {"put_backs", tr("Put-backs")},
      {"pauses", tr("Pauses")},         {"planning_ms", tr("Planning")},
      {"total_ms", tr("Total time")},   {"net_efficiency", tr("Net efficiency")}};
  constexpr int textColumns = 2;
  const std::vector<TableRow> rows = rowsOf(Table::Trials, scored);
  setObjectName("trialsTable");
  setAccessibleName(tr("Trials"));
  setRowCount(static_cast<int>(rows.size()));
  setColumnCount(textColumns + static_cast<int>(scores.size()));

  const auto makeItem = [](const QString& text, int column) {
    auto* item = new QTableWidgetItem(text);
    item->setTextAlignment(Qt::AlignVCenter | (column < textColumns ? Qt::AlignLeft : Qt::AlignHCenter));
    return item;
  };
  setHorizontalHeaderItem(0, makeItem(tr("Trial"), 0));
  setHorizontalHeaderItem(1, makeItem(tr("Outcome"), 1));
  for (int column = textColumns; const auto& [name, heading] : scores) {
    setHorizontalHeaderItem(column, makeItem(heading, column));
    horizontalHeaderItem(column++)->setToolTip(scoreTooltip(Table::Trials, name));
  }
  for (int row = 0; row < rowCount(); ++row) {
    const Attempt& attempt = *rows[row].attempt;
    QStringList cells{SessionText::attemptName(attempt), SessionText::outcome(attempt.outcome)};
    for (const auto& score : scores) {
      cells << scoreText(Table::Trials, score.first, rows[row]);
    }
    for (int column = 0; column < columnCount(); ++column) {
      setItem(row, column, makeItem(cells[column], column));
      item(row, column)->setForeground(attempt.counted ? colours::ink : colours::quietInk);
    }
  }
  setEditTriggers(NoEditTriggers);
  setSelectionMode(NoSelection);
  setTabKeyNavigation(false);
  setShowGrid(false);
  setAlternatingRowColors(true);
  verticalHeader()->hide();
  resizeColumnsToContents();
  for (int column = 0; column < columnCount(); ++column) {
    setColumnWidth(column, columnWidth(column) + (fontMetrics().height() / 2));
  }
  setColumnWidth(0, std::min(columnWidth(0), 17 * fontMetrics().height() / 2));
  verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
  verticalHeader()->setMinimumSectionSize(fontMetrics().height() + 8);
  horizontalHeader()->setStretchLastSection(true);
  setMinimumHeight(8 * fontMetrics().height());
}

}  // namespace towerlab
