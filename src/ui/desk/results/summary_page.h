#pragma once

#include "operations/sessions/make_report.h"
#include "ui/desk/results/summary_view.h"
#include "ui/desk/shell/desk.h"
#include "ui/testing/live_session.h"

namespace towerlab {

/// One session, just ended or from the history, with all that the examiner can do with it.
class SummaryPage : public Page {
  Q_DECLARE_TR_FUNCTIONS(SummaryPage)

 public:
  struct Ways {
    QString doneText;
    std::function<void()> onDone;
    std::function<void(std::shared_ptr<const ScoredSession>, int attempt)> onOpenTrial;
    bool spaceLeaves = false;
  };

  SummaryPage(Desk& desk, SessionResult result, Ways ways);

  /// Asks first, if leaving would lose presses.
  bool mayLeave() override;

 private:
  QLayout* makeCommands();
  void display(ScoredSession scored);
  void reload();
  void openTrial(int row);
  void copyScores();
  void saveReport();
  void printReport();
  void exportSession();
  ReportRequest reportRequest() const;
  void report(const QString& message, bool isTrouble = false);

  Desk& desk_;
  SaveState saveState_;
  Ways ways_;
  std::shared_ptr<const ScoredSession> scored_;
  QVBoxLayout* body_ = nullptr;
  SummaryView* view_ = nullptr;
  QLabel* report_;
  bool wasExported_ = false;
};

}  // namespace towerlab
