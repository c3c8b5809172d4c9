#pragma once

#include "drawing/figures/visits_plot.h"
#include "store/sessions/history_reading.h"
#include "ui/desk/shell/desk.h"
#include "ui/widgets/controls.h"

namespace towerlab {

class ChangeView;
class FigureView;
class NormsView;
class TableView;

/// One participant: who they are, their sessions, any measure over their visits, and the chosen session
/// against norms and against an earlier one.
class HistoryPage : public QWidget {
  Q_OBJECT

 public:
  explicit HistoryPage(Desk& desk);

  /// Reads their history, or reads it again.
  void display(const std::string& code);
  const std::string& code() const { return code_; }

 Q_SIGNALS:
  void testRequested();
  void editRequested();
  void sessionChosen(const towerlab::HistoryEntry& entry);
  void recoveryRequested();

 private:
  QLayout* makePlotChoices();
  QWidget* makeTabs();
  void fill();
  void plotVisits();
  /// Null if there is none.
  const HistoryEntry* chosenEntry() const;
  void showChosen();
  void openChosen();
  void saveReport();

  Desk& desk_;
  std::string code_;
  History history_;
  VisitsPlot visits_;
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
