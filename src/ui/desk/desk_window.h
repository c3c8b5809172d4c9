#pragma once

#include <QStackedWidget>

#include <memory>

#include "ui/desk/start_page.h"
#include "ui/desk/summary_page.h"
#include "ui/testing/testing_window.h"

namespace towerlab {

struct LaunchOptions {
  std::string databasePath;
  /// With both a participant and a protocol, the session starts at once and the program ends after it.
  StartRequest request;
  bool isWindowed = false;
  SteadyClock clock = steadyNow;

  bool startsDirectly() const { return !request.participant.empty() && !request.protocol.empty(); }
};

/// The examiner's window: the start screen before a session, and the summary after it.
class DeskWindow : public QStackedWidget {
  Q_DECLARE_TR_FUNCTIONS(DeskWindow)

 public:
  /// Throws if the database or a named protocol cannot be used.
  explicit DeskWindow(LaunchOptions options);

  /// Shows the start screen, or goes straight to the session. Throws if that cannot start.
  void launch();

 protected:
  void closeEvent(QCloseEvent* event) override;

 private:
  void bringUp();
  void startSession(const StartRequest& request);
  void showSummary(SessionResult result);
  void leaveSummary();

  LaunchOptions options_;
  StartPage* startPage_;
  SummaryPage* summary_ = nullptr;
  std::unique_ptr<TestingWindow> testing_;
};

}  // namespace towerlab
