#pragma once

#include "ui/desk/shell/desk.h"
#include "ui/testing/live_session.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/page.h"

namespace towerlab {

class SummaryView;

/// One session, just ended or from the history, with all that the examiner can do with it.
class SummaryPage : public Page {
  Q_OBJECT

 public:
  /// What its last button says. Only Close can be pressed with Space at once.
  enum class Exit { Back, Done, Close };

  SummaryPage(Desk& desk, SessionResult result, Exit exit);

  /// Asks first, if leaving would lose presses.
  bool mayLeave() override;

 Q_SIGNALS:
  void trialChosen(const std::shared_ptr<const towerlab::ScoredSession>& scored, int attempt);

 private:
  QLayout* makeCommands();
  void display(ScoredSession scored);
  void reload();
  void openTrial();
  void markInvalid();
  void copyScores();
  void saveReport();
  void printReport();
  void exportSession();
  void showStatus(const QString& message, bool isTrouble = false);

  Desk& desk_;
  SaveState saveState_;
  std::shared_ptr<const ScoredSession> scored_;
  QVBoxLayout* body_ = nullptr;
  SummaryView* view_ = nullptr;
  QLabel* status_;
  bool wasExported_ = false;
};

}  // namespace towerlab
