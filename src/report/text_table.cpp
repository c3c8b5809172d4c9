#include "report/text_table.h"

namespace towerlab {

TextTable TextTable::of(std::vector<Heading> headings, const std::vector<QStringList>& cells,
                        const std::vector<bool>& greyRows) {
  return {std::move(headings), static_cast<int>(cells.size()),
          [cells](int row, int column) { return cells.at(row).at(column); },
          [greyRows](int row) { return row < std::ssize(greyRows) && greyRows[row]; }};
}

QString TextTable::html() const {
  QString text = R"(<meta charset="utf-8"><table border="1" cellspacing="0" cellpadding="4">)";
  for (int row = -1; row < rows; ++row) {
    text += "<tr>";
    for (int column = 0; column < columns(); ++column) {
      text += QString(R"(<%1 align="%2">%3</%1>)")
                  .arg(row < 0 ? "th" : "td", headings[column].isNumeric ? "right" : "left",
                       (row < 0 ? headings[column].text : cell(row, column)).toHtmlEscaped());
    }
    text += "</tr>";
  }
  return text + "</table>";
}

QString TextTable::tabSeparated() const {
  QString text;
  for (int row = -1; row < rows; ++row) {
    for (int column = 0; column < columns(); ++column) {
      text += (row < 0 ? headings[column].text : cell(row, column)) + (column + 1 < columns() ? '\t' : '\n');
    }
  }
  return text;
}

}  // namespace towerlab
