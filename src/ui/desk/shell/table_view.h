#pragma once

#include <QTableView>

#include "report/text_table.h"

namespace towerlab {

/// Shows a TextTable, of which one row can be chosen. It asks only for the cells that are in sight.
class TableView : public QTableView {
 public:
  /// `wideColumn` takes the room that the others leave; -1 is the last.
  TableView(const QString& objectName, const QString& accessibleName, int wideColumn);

  void display(TextTable table);
  /// Makes it just tall enough for its rows, or for `mostRows` of them.
  void fitHeight(int mostRows);
  /// -1 if there is none.
  int chosenRow() const;
  /// Does not call onChosen.
  void choose(int row);

  std::function<void(int row)> onChosen = [](int /*row*/) {};
  /// By a double click or Return.
  std::function<void(int row)> onOpened = [](int /*row*/) {};

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  class Model;
  void fitColumns();

  Model* model_;
  int wideColumn_;
  bool isChoosing_ = false;
};

}  // namespace towerlab
