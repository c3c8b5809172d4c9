#pragma once

#include <QWidget>

#include "operations/participants/roster.h"
#include "store/access.h"
#include "ui/desk/shell/background.h"
#include "ui/desk/shell/dialogs.h"
#include "ui/testing/input/input_clock.h"

namespace towerlab {

/// What the desk's pages share: one database, who is in it, and the thread that reads and writes it.
class Desk {
 public:
  Desk(QWidget* window, const std::string& path, SteadyClock clock)
      : window_(window), access_(path), clock_(std::move(clock)) {}

  const DatabaseAccess& access() const { return access_; }
  /// After locking or unlocking. Locking forgets the names at once.
  void setAccess(DatabaseAccess access);
  /// It is the sample of simulated people, which no real record may get into.
  bool isSample() const;
  /// Its roster is then empty.
  bool isLocked() const { return isLocked_; }
  const Roster& roster() const { return roster_; }
  Millis now() const { return std::chrono::floor<Millis>(clock_()); }
  Background& background() { return background_; }

  /// Reads the roster again, and then calls the listeners. Call it after any change to the database.
  void reload();
  void addListener(QObject* receiver, std::function<void()> listener) {
    listeners_.emplace_back(receiver, std::move(listener));
  }

  /// As Background::run(), with the database for `work`, and a failure shown in a box.
  template <class Work, class Done>
  void run(QWidget* receiver, Work work, Done done) {
    background_.run(
        receiver, [work = std::move(work), access = access_] { return work(access); }, std::move(done),
        [receiver](const QString& cause) { showProblem(receiver, cause); });
  }

 private:
  void setRoster(Roster roster);

  QWidget* window_;
  DatabaseAccess access_;
  SteadyClock clock_;
  bool isLocked_ = false;
  Roster roster_;
  std::vector<std::pair<QPointer<QObject>, std::function<void()>>> listeners_;
  Background background_;
};

}  // namespace towerlab
