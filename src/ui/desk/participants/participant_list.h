#pragma once

#include "ui/desk/shell/desk.h"
#include "ui/desk/shell/table_view.h"

namespace towerlab {

/// Everybody in the database, under a search field.
class ParticipantList : public QWidget {
  Q_DECLARE_TR_FUNCTIONS(ParticipantList)

 public:
  ParticipantList(Desk& desk, std::function<void(const std::string& code)> onChosen);

  /// Shows them as the chosen one, now or once they are listed. An empty code is nobody.
  void mark(const std::string& code);
  void beginSearch();

 private:
  void refresh();
  void chooseRow(int row);

  Desk& desk_;
  std::function<void(const std::string&)> onChosen_;
  QLineEdit* search_;
  TableView* table_;
  QLabel* count_;
  /// Places in the roster.
  std::vector<int> found_;
  std::string marked_;
};

}  // namespace towerlab
