#include <cstdlib>
#include <fstream>
#include <set>
#include <sstream>

#include "support/sessions.h"

namespace towerlab::test {
namespace {

std::string columnsPage() {
  std::string page =
      "# Columns\n\n"
      "Every column of every table, in order. [Measures](measures.md) gives the rules that they share.\n"
      "This page is made from the catalogue in the code; [Contributing](contributing.md) says how.\n";
  for (const Table table : allTables) {
    page +=
        fmt::format("\n## `{}`\n\n| Column | Type | Better | Meaning |\n|---|---|---|---|\n", nameOf(table));
    for (const ColumnInfo& column : columnsOf(table)) {
      page += fmt::format("| `{}` | {}{}{} | {} | {} |\n", column.name, nameOf(column.type),
                          column.unit.empty() ? "" : ", ", column.unit,
                          column.better == Better::Neither ? "" : nameOf(column.better), column.meaning);
    }
  }
  return page;
}

TEST(Catalogue, TheManualListsEveryColumn) {
  const std::string path = SOURCE_DIR "/docs/columns.md";
  // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread runs
  if (std::getenv("TOWERLAB_UPDATE_DOCS") != nullptr) {
    std::ofstream(path) << columnsPage();
  }
  std::ostringstream written;
  written << std::ifstream(path).rdbuf();
  EXPECT_EQ(written.str(), columnsPage()) << "Run this test with TOWERLAB_UPDATE_DOCS=1 to rewrite the page.";
}

TEST(Catalogue, TablesBeginWithTheirKeysAndRepeatNoName) {
  const std::vector<std::string> keys{"participant", "session", "block", "trial", "attempt"};
  for (const Table table : allTables) {
    std::set<std::string> names;
    for (const ColumnInfo& column : columnsOf(table)) {
      if (names.size() < (table == Table::Sessions ? 2 : keys.size())) {
        EXPECT_EQ(column.name, keys[names.size()]);
      }
      EXPECT_TRUE(names.insert(column.name).second) << column.name;
    }
  }
}

TEST(Catalogue, EveryCellHasItsColumnsType) {
  checkSessions(20, [](const ScoredSession& scored) {
    for (const Table table : allTables) {
      for (const TableRow& row : rowsOf(table, scored)) {
        for (const Column<TableRow>& column : columnsOf(table)) {
          const std::size_t held = column.get(row).index();
          if (held != 0 && held != static_cast<std::size_t>(column.type) + 1) {
            throw Error("{} holds another type", column.name);
          }
        }
      }
    }
  });
}

}  // namespace
}  // namespace towerlab::test
