#pragma once

#include <QStackedWidget>

#include "ui/desk/participants/history_page.h"
#include "ui/desk/participants/participant_list.h"
#include "ui/desk/start/start_page.h"

namespace towerlab {

/// The list of participants, beside either the form for a new session or one participant's history.
class HomePage : public Page {
  Q_DECLARE_TR_FUNCTIONS(HomePage)

 public:
  HomePage(Desk& desk, const LaunchOptions& options, const StartPage::Ways& ways,
           const std::function<void()>& onRecover,
           const std::function<void(const HistoryEntry&)>& onOpenSession);

  /// With the chosen participant's code filled in, if `forChosen` and there is one.
  void showStartForm(bool forChosen);
  void showParticipant(const std::string& code);
  /// After a session: the form is cleared for the next person.
  void prepareForNext();
  ProtocolBox& protocols() { return start_->protocols(); }
  void addParticipant();
  /// After they have been erased.
  void forgetChosen();
  void editParticipant();
  void beginSearch();
  /// Empty while the form is on show.
  std::string chosenCode() const { return sides_->currentWidget() == history_ ? history_->code() : ""; }

 private:
  void edit(const ParticipantRecord& record);

  Desk& desk_;
  ParticipantList* list_;
  QStackedWidget* sides_;
  StartPage* start_;
  HistoryPage* history_;
};

}  // namespace towerlab
