#include "ui/desk/accommodations_form.h"

#include <QGridLayout>

#include "drawing/colours.h"
#include "ui/testing/languages.h"
#include "ui/testing/look.h"

namespace towerlab {

AccommodationsForm::AccommodationsForm(const Accommodations& initial)
    : preferredLanguage_(initial.language),
      language_(new QComboBox),
      hand_(new QComboBox),
      tremorGuard_(new QSpinBox),
      reducedMotion_(new QCheckBox(tr("Reduced &motion: show demonstrations in steps"))),
      languageWarning_(makeLabel("languageWarning")) {
  language_->setObjectName("language");
  connect(language_, &QComboBox::activated, [this] { preferredLanguage_ = chosen().language; });
  connect(language_, &QComboBox::currentIndexChanged, [this] { checkLanguage(); });
  hand_->setObjectName("hand");
  hand_->addItem(tr("Not recorded"));
  hand_->addItem(tr("Right"), "right");
  hand_->addItem(tr("Left"), "left");
  hand_->addItem(tr("Both"), "both");
  tremorGuard_->setObjectName("tremorGuard");
  tremorGuard_->setRange(0, longestTremorGuardMs);
  tremorGuard_->setSingleStep(100);
  tremorGuard_->setSuffix(" ms");
  tremorGuard_->setSpecialValueText(tr("Off"));
  tremorGuard_->setToolTip(tr("A second press on the same peg within this time is logged, and ignored."));
  reducedMotion_->setObjectName("reducedMotion");
  setTextColour(languageWarning_, colours::warning);
  display(initial);

  auto* grid = new QGridLayout(this);
  grid->setContentsMargins(0, 0, 0, 0);
  grid->setHorizontalSpacing(14);
  const std::array<std::pair<QString, QWidget*>, 3> fields{
      {{tr("&Language"), language_}, {tr("Responding ha&nd"), hand_}, {tr("Tremor g&uard"), tremorGuard_}}};
  for (int column = 0; const auto& [caption, field] : fields) {
    auto* label = new QLabel(caption);
    label->setBuddy(field);
    field->setMinimumHeight(fontMetrics().height() + 14);
    grid->addWidget(label, 0, column);
    grid->addWidget(field, 1, column);
    grid->setColumnStretch(column++, 1);
  }
  grid->addWidget(languageWarning_, 2, 0, 1, -1);
  grid->addWidget(reducedMotion_, 3, 0, 1, -1);
}

void AccommodationsForm::setProtocol(std::shared_ptr<const Protocol> protocol) {
  protocol_ = std::move(protocol);
  language_->clear();
  for (const std::string& language : languagesOf(*protocol_)) {
    language_->addItem(languageName(language), QString::fromStdString(language));
  }
  const int preferred = language_->findData(QString::fromStdString(preferredLanguage_));
  language_->setCurrentIndex(
      preferred >= 0 ? preferred : language_->findData(QString::fromStdString(defaultLanguage(*protocol_))));
}

Accommodations AccommodationsForm::chosen() const {
  const QVariant hand = hand_->currentData();
  return {.language = language_->currentData().toString().toStdString(),
          .hand = hand.isValid() ? std::optional(hand.toString().toStdString()) : std::nullopt,
          .tremorGuardMs = tremorGuard_->value(),
          .reducedMotion = reducedMotion_->isChecked()};
}

void AccommodationsForm::prepareForNext() { display({}); }

void AccommodationsForm::display(const Accommodations& accommodations) {
  hand_->setCurrentIndex(accommodations.hand ? hand_->findData(QString::fromStdString(*accommodations.hand))
                                             : 0);
  tremorGuard_->setValue(accommodations.tremorGuardMs);
  reducedMotion_->setChecked(accommodations.reducedMotion);
}

void AccommodationsForm::checkLanguage() {
  languageWarning_->setText(
      tr("This protocol’s own instructions are not in %1.").arg(language_->currentText()));
  languageWarning_->setVisible(!hasInstructionsIn(*protocol_, chosen().language));
}

}  // namespace towerlab
