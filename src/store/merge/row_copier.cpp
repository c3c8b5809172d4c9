#include "store/merge/row_copier.h"

#include <fmt/ranges.h>

namespace towerlab {

RowCopier::RowCopier(Connection& from, Connection& to, std::string_view table,
                     const std::vector<std::string>& translated, std::string_view onConflict)
    : from_(from), to_(to) {
  std::vector<std::string> columns;
  for (Statement& rows = to.query("SELECT name FROM pragma_table_info(?) WHERE name != 'id'", table);
       rows.next();) {
    if (std::ranges::count(translated, rows.text(0)) == 0) {
      columns.push_back(rows.text(0));
    }
  }
  copiedCount_ = static_cast<int>(columns.size());
  selection_ = fmt::format("SELECT {} FROM {} WHERE rowid = ?", fmt::join(columns, ", "), table);
  columns.insert(columns.end(), translated.begin(), translated.end());
  insertion_ = fmt::format("INSERT INTO {} ({}) VALUES ({}) {}", table, fmt::join(columns, ", "),
                           fmt::join(std::vector(columns.size(), '?'), ", "), onConflict);
}

}  // namespace towerlab
