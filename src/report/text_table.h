#pragma once

#include <QStringList>

#include <functional>
#include <vector>

namespace towerlab {

/// A table in words, the same on the screen, on paper and on the clipboard. It owns all that its functions
/// read.
struct TextTable {
  struct Heading {
    QString text;
    QString tooltip;
    bool isNumeric = false;
  };

  std::vector<Heading> headings;
  int rows = 0;
  std::function<QString(int row, int column)> cell;
  /// For rows that do not count.
  std::function<bool(int row)> isGrey = [](int /*row*/) { return false; };

  static TextTable of(std::vector<Heading> headings, const std::vector<QStringList>& cells,
                      const std::vector<bool>& greyRows = {});

  int columns() const { return static_cast<int>(headings.size()); }
  /// For a word processor, and with tabs for everything else.
  QString html() const;
  QString tabSeparated() const;
};

}  // namespace towerlab
