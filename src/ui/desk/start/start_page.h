#pragma once

#include <QCheckBox>

#include "operations/sessions/interrupted_session.h"
#include "ui/desk/shell/desk.h"
#include "ui/desk/shell/launch_options.h"
#include "ui/desk/start/accommodations_form.h"
#include "ui/desk/start/protocol_box.h"
#include "ui/desk/start/resume_offer.h"
#include "ui/desk/start/seating_box.h"

namespace towerlab {

/// Asks who is to be tested, and with what.
class StartPage : public QWidget {
  Q_DECLARE_TR_FUNCTIONS(StartPage)

 public:
  /// If one of these throws, its message is shown on the page.
  struct Ways {
    std::function<void(const StartRequest&)> onStart;
    std::function<void(const StartRequest&)> onEnterByHand;
    std::function<void(const Session&, const Seating&)> onResume;
    std::function<void()> onOpenSample;
    /// With a shipped id or a file, or nothing for a new protocol.
    std::function<void(const std::string&)> onEditProtocol;
    std::function<void()> onFreePlay;
  };

  StartPage(Desk& desk, const LaunchOptions& options, Ways ways);

  void prepareFor(const std::string& code);
  /// Forgets the participant, and keeps the examiner and the test.
  void prepareForNext();
  ProtocolBox& protocols() { return *protocol_; }

 private:
  QLayout* makeForm();
  QWidget* makeWelcome();
  StartRequest choices() const;
  void start(const std::function<void(const StartRequest&)>& begin);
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
  Ways ways_;
  /// Whether the code in the form is somebody's, and whether anything has been set since it was typed. With
  /// both, what is set belongs to that person.
  bool isKnown_ = false;
  bool wasEdited_ = false;
  ErrorLabel* error_;
  QLineEdit* code_;
  QLabel* who_;
  AccommodationsForm* accommodations_;
  ProtocolBox* protocol_;
  QLineEdit* age_;
  QLineEdit* examiner_;
  QCheckBox* tryOut_;
  SeatingBox* seating_;
  ResumeOffer* offer_;
  QLabel* recoveryMessage_;
  QWidget* welcome_;
  Recovery recovery_;
};

}  // namespace towerlab
