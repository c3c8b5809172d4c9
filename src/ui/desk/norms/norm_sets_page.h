#pragma once

#include "stats/norms/norm_set.h"
#include "ui/desk/shell/desk.h"
#include "ui/desk/shell/table_view.h"

namespace towerlab {

/// The database's norm sets, and the ways to get more.
class NormSetsPage : public Page {
  Q_DECLARE_TR_FUNCTIONS(NormSetsPage)

 public:
  NormSetsPage(Desk& desk, const std::function<void()>& onDone);

 private:
  void load();
  void showChosen();
  void addFile();
  void saveFile();
  void remove();

  Desk& desk_;
  std::vector<NormSet> sets_;
  TableView* table_;
  QLabel* description_;
  QPushButton* save_;
  QPushButton* remove_;
};

}  // namespace towerlab
