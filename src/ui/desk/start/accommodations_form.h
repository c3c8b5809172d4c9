#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QLabel>
#include <QSpinBox>

#include <functional>
#include <memory>

#include "ui/desk/start/accommodation_choices.h"

namespace towerlab {

/// The examiner's choices for one participant.
class AccommodationsForm : public QWidget {
  Q_DECLARE_TR_FUNCTIONS(AccommodationsForm)

 public:
  /// Behind the lock, `hidesLatest` keeps it from showing anything of an earlier session, which still
  /// applies.
  AccommodationsForm(const Accommodations& initial, bool hidesLatest, std::function<void()> onEdited);

  /// Offers the protocol's languages.
  void setProtocol(std::shared_ptr<const Protocol> protocol);
  /// Of the person whose code is in the form. It fills in what the examiner has not set.
  void setLatest(const std::optional<Conditions>& latest);
  Accommodations chosen() const;
  /// Forgets what the examiner has set.
  void prepareForNext();

 private:
  void listenToFields();
  void display();
  void remark();

  bool hidesLatest_;
  std::function<void()> onEdited_;
  std::string stationLanguage_;
  std::shared_ptr<const Protocol> protocol_;
  AccommodationChoices choices_;
  std::optional<Conditions> latest_;
  QComboBox* language_;
  QComboBox* hand_;
  QSpinBox* tremorGuard_;
  QCheckBox* reducedMotion_;
  QLabel* origin_;
  QLabel* languageWarning_;
};

}  // namespace towerlab
