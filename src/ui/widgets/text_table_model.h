#pragma once

#include <QAbstractTableModel>

#include <map>

#include "report/text_table.h"

namespace towerlab {

/// A TextTable for item views. It asks the table only for the cells that it is asked for.
class TextTableModel : public QAbstractTableModel {
  Q_OBJECT

 public:
  /// A number to sort by: the one that a numeric cell begins with, or a text's rank. Blanks are the lowest.
  static constexpr int sortRole = Qt::UserRole;

  using QAbstractTableModel::QAbstractTableModel;

  void setTable(TextTable table);
  /// The rows come in the order of this column, which its text would not give: dates, for example.
  void setPresorted(int column, Qt::SortOrder order = Qt::AscendingOrder) { presorted_[column] = order; }

  int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : table_.rows; }
  int columnCount(const QModelIndex& parent) const override {
    return parent.isValid() ? 0 : table_.columns();
  }
  QVariant data(const QModelIndex& index, int role) const override;
  QVariant headerData(int column, Qt::Orientation orientation, int role) const override;

 private:
  double sortKey(int row, int column) const;

  TextTable table_;
  std::map<int, Qt::SortOrder> presorted_;
  /// By column, made when it is first sorted by.
  mutable std::map<int, std::vector<double>> sortKeys_;
};

}  // namespace towerlab
