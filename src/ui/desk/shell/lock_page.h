#pragma once

#include "ui/desk/shell/desk.h"

namespace towerlab {

/// It stands over every record while the desk is locked.
class LockPage : public Page {
  Q_DECLARE_TR_FUNCTIONS(LockPage)

 public:
  struct Ways {
    std::function<void(DatabaseAccess)> onUnlocked;
    std::function<void()> onTest;
    std::function<void()> onShowScores;
  };

  LockPage(Desk& desk, const Ways& ways);

  /// Of the session that has just ended, and of no other.
  void offerScores(bool offers);

 private:
  void tryToUnlock();

  Desk& desk_;
  std::function<void(DatabaseAccess)> onUnlocked_;
  QLabel* saved_;
  QLineEdit* secret_;
  QLineEdit* name_;
  ErrorLabel* error_;
  QPushButton* unlock_;
  QPushButton* scores_;
};

}  // namespace towerlab
