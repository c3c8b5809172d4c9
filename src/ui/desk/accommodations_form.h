#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QLabel>
#include <QSpinBox>

#include <memory>

#include "protocol/protocol.h"
#include "ui/desk/session_choices.h"

namespace towerlab {

/// The examiner's choices for one participant.
class AccommodationsForm : public QWidget {
  Q_DECLARE_TR_FUNCTIONS(AccommodationsForm)

 public:
  explicit AccommodationsForm(const Accommodations& initial);

  /// Offers the protocol's languages.
  void setProtocol(std::shared_ptr<const Protocol> protocol);
  Accommodations chosen() const;
  /// Keeps only the language.
  void prepareForNext();

 private:
  void display(const Accommodations& accommodations);
  void checkLanguage();

  std::shared_ptr<const Protocol> protocol_;
  /// Empty until the examiner has chosen one.
  std::string preferredLanguage_;
  QComboBox* language_;
  QComboBox* hand_;
  QSpinBox* tremorGuard_;
  QCheckBox* reducedMotion_;
  QLabel* languageWarning_;
};

}  // namespace towerlab
