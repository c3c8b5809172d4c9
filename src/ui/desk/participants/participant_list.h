#pragma once

#include "ui/desk/shell/desk.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/table_view.h"

namespace towerlab {

/// Everybody in the database, under a search field.
class ParticipantList : public QWidget {
  Q_OBJECT

 public:
  explicit ParticipantList(Desk& desk);

  /// Shows them as the chosen one, now or once they are listed. An empty code is nobody.
  void mark(const std::string& code);
  void beginSearch();

 Q_SIGNALS:
  void participantChosen(const std::string& code);

 private:
  void refresh();
  void chooseRow(int row);

  Desk& desk_;
  QLineEdit* search_;
  TableView* table_;
  QLabel* count_;
  /// For each of the table's rows, its index in the roster.
  std::vector<int> found_;
  std::string marked_;
};

}  // namespace towerlab
