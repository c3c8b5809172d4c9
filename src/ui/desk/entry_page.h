#pragma once

#include "session/hand_entry.h"
#include "tables/scored_session.h"
#include "ui/desk/attempt_editor.h"
#include "ui/desk/desk.h"
#include "ui/desk/session_choices.h"
#include "ui/desk/table_view.h"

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
