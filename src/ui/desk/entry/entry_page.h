#pragma once

#include "session/entry/hand_entry.h"
#include "tables/scored_session.h"
#include "ui/desk/entry/attempt_editor.h"
#include "ui/desk/shell/desk.h"
#include "ui/desk/shell/table_view.h"
#include "ui/desk/start/session_choices.h"

namespace towerlab {

/// A session with a wooden tower, entered by hand. It is a draft until it is saved.
class EntryPage : public Page {
  Q_DECLARE_TR_FUNCTIONS(EntryPage)

 public:
  /// Throws if the protocol cannot be used.
  EntryPage(Desk& desk, const StartRequest& request, std::function<void(ScoredSession)> onSaved,
            const std::function<void()>& onDiscard);

  /// Asks first, if anything has been entered.
  bool mayLeave() override;

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void turnTo(std::size_t place);
  void addAttempt();
  void listAttempts();
  void save();

  Desk& desk_;
  std::function<void(ScoredSession)> onSaved_;
  Session session_;
  HandEntry entry_;
  std::size_t place_ = 0;
  bool isSaved_ = false;
  QLineEdit* day_;
  TableView* attempts_;
  QPushButton* addAttempt_;
  AttemptEditor* editor_;
  ErrorLabel* error_;
};

}  // namespace towerlab
