#include "ui/desk/shell/table_view.h"

#include <QHeaderView>
#include <QScopedValueRollback>

#include "drawing/colours.h"

namespace towerlab {

class TableView::Model : public QAbstractTableModel {
 public:
  using QAbstractTableModel::QAbstractTableModel;

  void set(TextTable table) {
    beginResetModel();
    table_ = std::move(table);
    endResetModel();
  }

  int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : table_.rows; }
  int columnCount(const QModelIndex& parent) const override {
    return parent.isValid() ? 0 : table_.columns();
  }

  QVariant data(const QModelIndex& index, int role) const override {
    switch (role) {
      case Qt::DisplayRole:
        return table_.cell(index.row(), index.column());
      case Qt::ToolTipRole:
        // For a text that is cut short.
        return table_.headings.at(index.column()).isNumeric
                   ? QVariant()
                   : "<p>" + table_.cell(index.row(), index.column()).toHtmlEscaped() + "</p>";
      case Qt::ForegroundRole:
        return table_.isGrey(index.row()) ? colours::greyRow : colours::ink;
      case Qt::TextAlignmentRole:
        return headerData(index.column(), Qt::Horizontal, role);
      default:
        return {};
    }
  }

  QVariant headerData(int column, Qt::Orientation orientation, int role) const override {
    if (orientation != Qt::Horizontal || column >= table_.columns()) {
      return {};
    }
    const TextTable::Heading& heading = table_.headings[column];
    if (role == Qt::TextAlignmentRole) {
      return (Qt::AlignVCenter | (heading.isNumeric ? Qt::AlignHCenter : Qt::AlignLeft)).toInt();
    }
    if (role == Qt::ToolTipRole) {
      return heading.tooltip;
    }
    return role == Qt::DisplayRole ? heading.text : QVariant();
  }

 private:
  TextTable table_;
};

TableView::TableView(const QString& objectName, const QString& accessibleName, int wideColumn)
    : model_(new Model(this)), wideColumn_(wideColumn) {
  setObjectName(objectName);
  setAccessibleName(accessibleName);
  QTableView::setModel(model_);
  setSelectionBehavior(SelectRows);
  setSelectionMode(SingleSelection);
  setTabKeyNavigation(false);
  setShowGrid(false);
  setWordWrap(false);
  setAlternatingRowColors(true);
  setHorizontalScrollMode(ScrollPerPixel);
  verticalHeader()->hide();
  verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);
  horizontalHeader()->setHighlightSections(false);
  horizontalHeader()->setSectionsClickable(false);
  horizontalHeader()->setResizeContentsPrecision(60);
  connect(selectionModel(), &QItemSelectionModel::selectionChanged, [this] {
    if (!isChoosing_ && chosenRow() >= 0) {
      onChosen(chosenRow());
    }
  });
  connect(this, &QAbstractItemView::activated, [this](const QModelIndex& index) { onOpened(index.row()); });
}

void TableView::display(TextTable table) {
  model_->set(std::move(table));
  fitColumns();
}

void TableView::fitHeight(int mostRows) {
  setFixedHeight((std::clamp(model()->rowCount(), 1, mostRows) + 2) * verticalHeader()->defaultSectionSize());
}

int TableView::chosenRow() const {
  const QItemSelection selection = selectionModel()->selection();
  return selection.isEmpty() ? -1 : selection.front().top();
}

void TableView::choose(int row) {
  const QScopedValueRollback choosing(isChoosing_, true);
  if (row < 0) {
    clearSelection();
  } else if (row != chosenRow()) {
    setCurrentIndex(model_->index(row, 0));
  }
}

void TableView::resizeEvent(QResizeEvent* event) {
  QTableView::resizeEvent(event);
  fitColumns();
}

void TableView::fitColumns() {
  const int columns = model_->columnCount({});
  const int wide = wideColumn_ < 0 ? columns - 1 : wideColumn_;
  const int line = fontMetrics().height();
  int room = viewport()->width();
  for (int column = 0; column < columns; ++column) {
    if (column != wide) {
      setColumnWidth(
          column,
          std::min(std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column)) + 6,
                   std::max(7 * line, 3 * viewport()->width() / (2 * columns))));
      room -= columnWidth(column);
    }
  }
  if (wide >= 0 && wide < columns) {
    setColumnWidth(wide, std::max(room, 4 * line));
  }
}

}  // namespace towerlab
