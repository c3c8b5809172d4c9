#pragma once

#include <QComboBox>

#include "store/sessions/history_reading.h"
#include "ui/desk/norms/norms_view.h"
#include "ui/desk/participants/change_view.h"
#include "ui/desk/results/figure_view.h"
#include "ui/desk/shell/desk.h"
#include "ui/desk/shell/table_view.h"

namespace towerlab {

/// One participant: who they are, their sessions, any measure over their visits, and the chosen session
/// against norms and against an earlier one.
class HistoryPage : public QWidget {
  Q_DECLARE_TR_FUNCTIONS(HistoryPage)

 public:
  struct Ways {
    std::function<void()> onNewSession;
    std::function<void()> onEdit;
    std::function<void(const HistoryEntry&)> onOpenSession;
    std::function<void()> onRecover;
  };

  HistoryPage(Desk& desk, Ways ways);

  /// Reads their history, or reads it again.
  void display(const std::string& code);
  const std::string& code() const { return code_; }

 private:
  QLayout* makePlotChoices();
  QWidget* makeTabs();
  void fill();
  /// Null if there is none.
  const HistoryEntry* chosenEntry() const;
  void showChosen();
  void openSession(int row);

  Desk& desk_;
  Ways ways_;
  std::string code_;
  History history_;
  QLabel* title_;
  QLabel* facts_;
  TableView* sessions_;
  QLabel* obstacles_;
  QPushButton* recover_;
  QPushButton* open_;
  QComboBox* measure_;
  QComboBox* family_;
  FigureView* plot_;
  QPushButton* report_;
  NormsView* norms_;
  ChangeView* change_;
};

}  // namespace towerlab
