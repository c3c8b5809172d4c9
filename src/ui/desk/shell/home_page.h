#pragma once

#include "ui/desk/shell/desk.h"
#include "ui/widgets/page.h"

class QStackedWidget;

namespace towerlab {

class HistoryPage;
class ParticipantList;
class StartPage;
struct HistoryEntry;
struct LaunchOptions;

/// The list of participants, beside either the form for a new session or one participant's history.
class HomePage : public Page {
  Q_OBJECT

 public:
  HomePage(Desk& desk, const LaunchOptions& options);

  StartPage* startPage() const { return start_; }
  /// Empty while the form is on show.
  std::string chosenCode() const;

  /// With the chosen participant's code filled in, if `forChosen` and there is one.
  void showStartForm(bool forChosen);
  /// After a session: the form is cleared for the next person.
  void prepareForNext();
  void addParticipant();
  void editParticipant();
  void eraseParticipant();
  void beginSearch();

 Q_SIGNALS:
  void sessionChosen(const towerlab::HistoryEntry& entry);
  void recoveryRequested();
  void newProtocolRequested();
  void freePlayRequested();

 private:
  void showParticipant(const std::string& code);
  void edit(const ParticipantRecord& record);

  Desk& desk_;
  ParticipantList* list_;
  QStackedWidget* sides_;
  StartPage* start_;
  HistoryPage* history_;
};

}  // namespace towerlab
