#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QLabel>
#include <QLineEdit>

#include <functional>

#include "operations/interrupted_session.h"
#include "ui/desk/accommodations_form.h"
#include "ui/desk/launch_options.h"
#include "ui/desk/page_parts.h"
#include "ui/desk/resume_offer.h"
#include "ui/desk/seating_box.h"

namespace towerlab {

/// Asks who is to be tested, and with what.
class StartPage : public QWidget {
  Q_DECLARE_TR_FUNCTIONS(StartPage)

 public:
  /// If either function throws, its message is shown on the page.
  StartPage(const LaunchOptions& options, std::function<void(const StartRequest&)> onStart,
            const std::function<void(const Session&, const Seating&)>& onResume);

  /// Forgets the participant, and keeps the examiner, the protocol and the language.
  void prepareForNext();

 private:
  QLayout* makeForm();
  void chooseProtocolFile();
  void selectProtocol(const std::string& name);
  void describeProtocol();
  void start();
  void findInterruptedSessions();
  void offerToResume();

  std::string databasePath_;
  std::function<void(const StartRequest&)> onStart_;
  QLineEdit* code_;
  QComboBox* protocol_;
  QLabel* description_;
  QLineEdit* age_;
  QLineEdit* examiner_;
  QCheckBox* tryOut_;
  AccommodationsForm* accommodations_;
  SeatingBox* seating_;
  ErrorLabel* error_;
  ResumeOffer* offer_;
  QLabel* recoveryMessage_;
  Recovery recovery_;
};

}  // namespace towerlab
