#pragma once

#include <QCoreApplication>
#include <QStackedWidget>

#include <memory>

#include "ui/desk/launch_options.h"

namespace towerlab {

class StartPage;
class SummaryPage;
class TestingRoom;

/// The examiner's window: the start screen before a session, and the summary after it.
class DeskWindow : public QStackedWidget {
  Q_DECLARE_TR_FUNCTIONS(DeskWindow)

 public:
  /// Throws if the database cannot be used.
  explicit DeskWindow(LaunchOptions options);
  ~DeskWindow() override;

  /// Shows the start screen, or goes straight to the session. Throws if that cannot start.
  void launch();

 protected:
  void closeEvent(QCloseEvent* event) override;

 private:
  void showPage(QWidget* page);
  void startDirectly();
  void startSession(const StartRequest& request);
  void openRoom(Session session, const Seating& seating);
  void showSummary(SessionResult result);
  void leaveSummary();

  LaunchOptions options_;
  StartPage* startPage_ = nullptr;
  SummaryPage* summary_ = nullptr;
  std::unique_ptr<TestingRoom> room_;
};

}  // namespace towerlab
