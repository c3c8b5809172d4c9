#include "ui/widgets/table_view.h"

#include <QScopeGuard>
#include <QSignalSpy>

#include "support/desk_driver.h"

namespace towerlab::test {
namespace {

class SortedTable : public DeskDriver {
 protected:
  void display(const QStringList& column, bool isNumeric) {
    std::vector<QStringList> cells;
    for (const QString& cell : column) {
      cells.push_back({cell});
    }
    view.display(TextTable::of({{"Heading", {}, isNumeric}}, cells));
    view.show();
    settle();
  }

  TableView view{"table", "Table", std::nullopt};
};

TEST_F(SortedTable, SortsNumbersByValueInTheUsersLocaleAndBlanksLowest) {
  const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
  QLocale::setDefault(QLocale(QLocale::German));
  display({"10,5 s", "–", "1.200,0 s", "9 of 12", "-0,4 (-0,9 to 0,1)", "×10,25", "-3"}, true);
  clickHeading("table", 0);
  EXPECT_THAT(columnOf("table", 0),
              ElementsAre("–", "-3", "-0,4 (-0,9 to 0,1)", "9 of 12", "×10,25", "10,5 s", "1.200,0 s"));
}

TEST_F(SortedTable, SortsTextUpThenDownThenNotAtAll) {
  display({"P10", "Zoe", "p2", "Émile"}, false);
  EXPECT_THAT(columnOf("table", 0), ElementsAre("P10", "Zoe", "p2", "Émile"));
  clickHeading("table", 0);
  EXPECT_THAT(columnOf("table", 0), ElementsAre("Émile", "p2", "P10", "Zoe"));
  clickHeading("table", 0);
  EXPECT_THAT(columnOf("table", 0), ElementsAre("Zoe", "P10", "p2", "Émile"));
  clickHeading("table", 0);
  EXPECT_THAT(columnOf("table", 0), ElementsAre("P10", "Zoe", "p2", "Émile"));
}

TEST_F(SortedTable, KeepsItsSelectionThroughSortingAndItsSortingThroughNewRows) {
  display({"c", "a", "b"}, false);
  const QSignalSpy selections(&view, &TableView::rowSelected);
  view.setSelectedRow(0);
  clickHeading("table", 0);
  EXPECT_EQ(view.selectedRow(), 0);
  EXPECT_EQ(view.currentIndex().data().toString(), "c");
  EXPECT_TRUE(selections.isEmpty());

  view.display({});
  display({"z", "x", "y"}, false);
  EXPECT_THAT(columnOf("table", 0), ElementsAre("x", "y", "z"));
  clickRow("table", 0);
  EXPECT_EQ(selections.value(0).value(0).toInt(), 1);
  view.setSelectedRow(2);
  EXPECT_EQ(view.currentIndex().data().toString(), "y");
}

}  // namespace
}  // namespace towerlab::test
