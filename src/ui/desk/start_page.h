#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QLabel>
#include <QLineEdit>

#include <functional>
#include <optional>
#include <string>

namespace towerlab {

struct StartRequest {
  std::string participant;
  /// A shipped id, or a file.
  std::string protocol;
  std::string examiner;
  std::optional<double> ageYears;
  bool tryOut = false;
};

/// Asks who is to be tested, and with what.
class StartPage : public QWidget {
  Q_DECLARE_TR_FUNCTIONS(StartPage)

 public:
  /// If `onStart` throws, its message is shown on the page.
  StartPage(const std::string& databasePath, const StartRequest& defaults,
            std::function<void(const StartRequest&)> onStart);

  /// Forgets the participant, and keeps the examiner and the protocol.
  void prepareForNext();

 private:
  QLayout* makeForm();
  void chooseProtocolFile();
  void selectProtocol(const std::string& name);
  void describeProtocol();
  void start();
  /// Shows on the page why `work` failed, if it does.
  void attempt(const std::function<void()>& work);

  std::function<void(const StartRequest&)> onStart_;
  QLineEdit* code_;
  QComboBox* protocol_;
  QLabel* description_;
  QLineEdit* age_;
  QLineEdit* examiner_;
  QCheckBox* tryOut_;
  QLabel* error_;
};

}  // namespace towerlab
