#pragma once

#include <QMainWindow>
#include <QPointer>

#include <memory>

#include "ui/desk/shell/idle_watch.h"
#include "ui/desk/shell/launch_options.h"
#include "ui/widgets/task_queue.h"

class QDialog;
class QLabel;
class QStackedWidget;

namespace towerlab {

class Desk;
class HomePage;
class LockPage;
class Page;
class SessionRunner;
class StartPage;
struct DatabaseAccess;
struct HistoryEntry;

/// The examiner's window. It holds a stack of pages, with the home page at the bottom, and leads from one to
/// the next.
class DeskWindow : public QMainWindow {
  Q_OBJECT

 public:
  enum class Mode {
    /// Every record and menu can be reached.
    Open,
    /// Only the lock page and the pages above it can.
    Locked,
    /// One session was asked for on the command line, and there is no home page.
    DirectStart,
    /// In these two, a participant has the screen. They end in one of the others.
    Testing,
    FreePlay,
  };

  /// Throws if the database cannot be used.
  explicit DeskWindow(LaunchOptions options);
  ~DeskWindow() override;

  /// Shows the home page, or goes straight to the session. Throws if that cannot start.
  void launch();

  Mode mode() const { return mode_; }
  /// Nothing is being read or written in the background.
  bool isIdle() const;

 protected:
  void closeEvent(QCloseEvent* event) override;

 private:
  /// All that depends on the mode follows from here.
  void setMode(Mode mode);
  /// The mode while no participant has the screen.
  Mode examinersMode() const;

  void makeMenus();
  void makeDatabaseMenu();
  /// Its work is done on the home page, so it is enabled only in Mode::Open.
  void addHomeAction(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys,
                     const std::function<void()>& work);
  /// Those that any page or dialog may need.
  void offerRemedies();
  /// As if it had been chosen from the menu, once the open dialogs are out of the way.
  void triggerFromDialog(const char* actionName);
  QWidget* makeSampleBar();

  void useDatabase(const std::string& path);
  void openDatabase(const std::string& path);
  void openSample();
  /// In the background.
  void checkAndBackUpDatabase(bool renewsBackup);
  /// `damage` is as askToRestore() takes it.
  void offerRecovery(const QString& damage);

  bool needsLock() const;
  void lockIfSealed();
  void lockIfIdle();
  void unlock(const DatabaseAccess& access);
  void startWhileLocked();
  void showPendingResult();

  Page* page() const;
  /// The page is popped when it has finished.
  void push(Page* next);
  /// False if the page asked, and the examiner chose to stay.
  bool pop();
  bool goHome();
  void pageChanged();

  void makeHomePage();
  void connectStartPage(StartPage* start);
  void startDirectly();
  void startSession(const StartRequest& request);
  void runSession(Session session, const ScreenSetup& screenSetup);
  void endSession(const SessionResult& result);
  void enterByHand(const StartRequest& request);
  /// `name` is a shipped id, a file, or empty for a new protocol.
  void editProtocol(const std::string& name);
  void tryOutDraft(std::shared_ptr<const Protocol> draft);
  void playFreely();
  void showStudy();
  void showStoredSession(const HistoryEntry& entry);
  void showSummary(SessionResult result, bool isNew);

  LaunchOptions options_;
  Mode mode_ = Mode::Open;
  /// The database in use may be the sample for a while.
  std::string ownDatabase_;
  std::unique_ptr<Desk> desk_;
  /// Checks a database as it is opened, which can take seconds, while the desk's own thread goes on reading.
  TaskQueue checking_;
  QWidget* sampleBar_;
  QLabel* warningBar_;
  QStackedWidget* pages_;
  HomePage* home_ = nullptr;
  QMenu* sessionMenu_ = nullptr;
  std::vector<QAction*> homeActions_;
  QAction* unlockRemedy_ = nullptr;
  std::unique_ptr<SessionRunner> runner_;
  /// In the stack for as long as the desk is locked.
  LockPage* lockPage_ = nullptr;
  std::vector<QPointer<QDialog>> hiddenDialogs_;
  /// Of a session that ended behind the lock.
  std::optional<SessionResult> pendingResult_;
  IdleWatch idle_;
};

}  // namespace towerlab
