#pragma once

#include <QCheckBox>

#include "operations/sessions/interrupted_session.h"
#include "ui/desk/shell/desk.h"
#include "ui/desk/shell/launch_options.h"
#include "ui/desk/start/accommodations_form.h"
#include "ui/desk/start/protocol_box.h"
#include "ui/desk/start/resume_offer.h"
#include "ui/desk/start/screen_setup_box.h"
#include "ui/widgets/error_view.h"

namespace towerlab {

/// Asks who is to be tested, and with what.
class StartPage : public QWidget {
  Q_OBJECT

 public:
  StartPage(Desk& desk, const LaunchOptions& options);

  void prepareFor(const std::string& code);
  /// Forgets the participant, and keeps the examiner and the test.
  void prepareForNext();
  ProtocolBox* protocols() const { return protocol_; }
  ErrorView* errorView() const { return error_; }

 Q_SIGNALS:
  void startRequested(const towerlab::StartRequest& request);
  void handEntryRequested(const towerlab::StartRequest& request);
  void resumeRequested(const towerlab::Session& session, const towerlab::ScreenSetup& setup);
  void sampleRequested();

 private:
  QLayout* makeForm();
  QWidget* makeWelcome();
  StartRequest choices() const;
  /// Empty if the form has an error, or the examiner takes the request back.
  std::optional<StartRequest> confirmedRequest();
  void startTest();
  void startHandEntry();
  std::optional<double> ageFromBirthDate() const;
  /// Asks if it contradicts the birth date.
  bool confirmAge(std::optional<double> typed);
  void findInterruptedSessions();
  void changeCode();
  void forgetChoices();
  void recallLatest();
  void describeParticipant();
  std::string code() const;

  Desk& desk_;
  /// Whether the code in the form is somebody's, and whether anything has been set since it was typed. With
  /// both, what is set belongs to that person.
  bool isKnown_ = false;
  bool wasEdited_ = false;
  ErrorView* error_;
  QLineEdit* code_;
  QLabel* who_;
  AccommodationsForm* accommodations_;
  ProtocolBox* protocol_;
  QLineEdit* age_;
  QLineEdit* examiner_;
  QCheckBox* tryOut_;
  ScreenSetupBox* screenSetup_;
  ResumeOffer* offer_;
  QLabel* recoveryMessage_;
  QWidget* welcome_;
  Recovery recovery_;
};

}  // namespace towerlab
