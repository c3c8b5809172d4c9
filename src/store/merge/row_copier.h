#pragma once

#include "store/sql.h"

namespace towerlab {

/// Copies rows of one table into another database. It asks the schema for the columns, so that none that is
/// added later can be forgotten. A row's own number is left behind.
class RowCopier {
 public:
  /// `translated` are the columns that mean something only in their own database. `onConflict` ends the
  /// insertion.
  RowCopier(Connection& from, Connection& to, std::string_view table,
            const std::vector<std::string>& translated = {},
            std::string_view onConflict = "ON CONFLICT DO NOTHING");

  /// `values` are for the translated columns.
  template <class... Values>
  void copy(std::int64_t row, const Values&... values) {
    for (Statement& theirs = from_.query(selection_, row); theirs.next();) {
      Statement& insertion = to_.prepare(insertion_);
      int column = 0;
      for (; column < copiedCount_; ++column) {
        insertion.bindFrom(column, theirs, column);
      }
      (insertion.bind(column++, values), ...);
      insertion.execute();
    }
  }

 private:
  Connection& from_;
  Connection& to_;
  int copiedCount_ = 0;
  std::string selection_;
  std::string insertion_;
};

}  // namespace towerlab
