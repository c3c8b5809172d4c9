#pragma once

#include <QCoreApplication>
#include <QMainWindow>
#include <QPointer>

#include <memory>

#include "ui/desk/shell/idle_watch.h"
#include "ui/desk/shell/launch_options.h"
#include "ui/desk/start/start_page.h"

class QStackedWidget;

namespace towerlab {

class HomePage;
class LockPage;
class TestingRoom;

/// The examiner's window. It holds a pile of pages, with the home page at the bottom, and leads from one to
/// the next.
class DeskWindow : public QMainWindow {
  Q_DECLARE_TR_FUNCTIONS(DeskWindow)

 public:
  /// Throws if the database cannot be used.
  explicit DeskWindow(LaunchOptions options);
  ~DeskWindow() override;

  /// Shows the home page, or goes straight to the session. Throws if that cannot start.
  void launch();
  /// Nothing is being read or written in the background.
  bool isIdle() const;

 protected:
  void closeEvent(QCloseEvent* event) override;

 private:
  void makeMenus();
  void makeDatabaseMenu();
  /// Its work is done on the home page, so it is out of use in a direct start and while the desk is locked.
  void addHomeAction(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys,
                     const std::function<void()>& work);
  QWidget* makeSampleBar();
  void useDatabase(const std::string& path);
  void openDatabase(const std::string& path);
  void openSample();

  /// Checks the database and backs it up, in the background.
  void checkAndBackUpDatabase(bool renewsBackup);
  StartPage::Ways startWays();

  void lockIfSealed();
  void unlockWith(DatabaseAccess access);
  void startWhileLocked();

  Page* page() const;
  void push(Page* next);
  /// False if the page asked, and the examiner chose to stay.
  bool pop();
  bool goHome();
  void pageChanged();

  void startDirectly();
  void startSession(const StartRequest& request);
  void openRoom(Session session, const Seating& seating);
  void leaveRoom(SessionResult result);
  void enterByHand(const StartRequest& request);
  /// `name` is a shipped id, a file, or empty for a new protocol.
  void editProtocol(const std::string& name);
  /// `damage` is as askToRestore() takes it.
  void offerRecovery(const QString& damage);
  void playFreely();
  void showStudy();
  void showSummary(SessionResult result, bool isNew);

  LaunchOptions options_;
  /// The database in use may be the sample for a while.
  std::string ownDatabase_;
  std::unique_ptr<Desk> desk_;
  /// Checks a database as it is opened, which can take seconds, while the desk's own thread goes on reading.
  Background checking_;
  QWidget* sampleBar_;
  QLabel* warningBar_;
  QStackedWidget* pages_;
  HomePage* home_ = nullptr;
  QMenu* sessionMenu_ = nullptr;
  std::vector<QAction*> homeActions_;
  std::unique_ptr<TestingRoom> room_;
  /// Null while the desk is unlocked. Only the pages above it can be reached.
  LockPage* lock_ = nullptr;
  std::vector<QPointer<QDialog>> hiddenDialogs_;
  /// A session that ended behind the lock.
  std::optional<SessionResult> unshown_;
  IdleWatch idle_;
};

}  // namespace towerlab
