#include "ui/desk/start/accommodations_form.h"

#include <QGridLayout>

#include "drawing/theme.h"
#include "report/sentences.h"
#include "report/test_text.h"
#include "ui/testing/wording/languages.h"
#include "ui/widgets/controls.h"

namespace towerlab {
namespace {

constexpr int tremorGuardStepMs = 100;

QString shownName(const std::string& language) { return wordFor(languageName(language).toStdString()); }

/// Empty for "As last time".
std::optional<std::string> codeChosenIn(const QComboBox& box) {
  return box.currentData().isValid() ? std::optional(box.currentData().toString().toStdString())
                                     : std::nullopt;
}

void showCodeIn(QComboBox& box, const std::optional<std::string>& code) {
  box.setCurrentIndex(code ? std::max(box.findData(QString::fromStdString(*code)), 0) : 0);
}

}  // namespace

AccommodationsForm::AccommodationsForm(const Accommodations& initial, bool hidesLatest,
                                       QWidget* besideLanguage, QWidget* folded)
    : hidesLatest_(hidesLatest),
      stationLanguage_(initial.language),
      choices_(AccommodationChoices::from(initial)),
      language_(makeComboBox("language")),
      hand_(makeComboBox("hand")),
      tremorGuard_(new QSpinBox),
      reducedMotion_(new QCheckBox(tr("Demonstrations in steps"))),
      origin_(makeQuietLabel("accommodationsOrigin")),
      languageWarning_(makeCaution("languageWarning")) {
  if (hidesLatest_) {
    hand_->addItem(tr("As last time"));
  }
  hand_->addItem(tr("Not recorded"), "");
  hand_->addItem(tr("Right"), "right");
  hand_->addItem(tr("Left"), "left");
  hand_->addItem(tr("Both"), "both");
  tremorGuard_->setObjectName("tremorGuard");
  tremorGuard_->setRange(hidesLatest_ ? -tremorGuardStepMs : 0, longestTremorGuardMs);
  tremorGuard_->setSingleStep(tremorGuardStepMs);
  tremorGuard_->setSuffix(" ms");
  tremorGuard_->setSpecialValueText(hidesLatest_ ? tr("As last time") : tr("Off"));
  tremorGuard_->setToolTip(tr("A second press on the same peg within this time is logged, and ignored."));
  reducedMotion_->setObjectName("reducedMotion");

  connectFields();

  auto* more = new QWidget;
  auto* grid = new QGridLayout(more);
  grid->setContentsMargins(0, 0, 0, 0);
  grid->addWidget(underCaption(tr("Tremor guard"), tremorGuard_), 0, 0);
  grid->addWidget(underCaption(tr("Responding hand"), hand_), 0, 1);
  grid->setColumnStretch(0, 1);
  grid->setColumnStretch(1, 1);
  grid->addWidget(reducedMotion_, 1, 0, 1, -1);
  grid->addWidget(folded, 2, 0, 1, -1);
  auto* row = new QHBoxLayout;
  row->addWidget(underCaption(tr("&Language"), language_), 1);
  row->addWidget(besideLanguage, 1);
  setTextSize(origin_, sizes::label);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 0, 0, 0);
  column->addLayout(row);
  column->addWidget(languageWarning_);
  column->addWidget(makeDisclosure("moreChoicesButton", tr("Tremor guard, hand and more"), more), 0,
                    Qt::AlignLeft);
  column->addWidget(more);
  column->addWidget(origin_);
}

void AccommodationsForm::setProtocol(std::shared_ptr<const Protocol> protocol) {
  protocol_ = std::move(protocol);
  const QSignalBlocker blocker(language_);
  language_->clear();
  if (hidesLatest_) {
    language_->addItem(tr("As last time"));
  }
  for (const std::string& language : languagesOf(*protocol_)) {
    language_->addItem(shownName(language), QString::fromStdString(language));
  }
  display();
}

void AccommodationsForm::setLatest(const std::optional<Conditions>& latest) {
  if (latest_ != latest) {
    latest_ = latest;
    display();
  }
}

Accommodations AccommodationsForm::chosen() const {
  return choices_.over(latest_.value_or(Conditions()), stationLanguage_, *protocol_);
}

void AccommodationsForm::prepareForNext() {
  choices_ = {};
  display();
}

void AccommodationsForm::connectFields() {
  connect(this, &AccommodationsForm::edited, this, &AccommodationsForm::showRemarks);
  // Choosing what is on show already is a choice too.
  for (const auto signal : {&QComboBox::activated, &QComboBox::currentIndexChanged}) {
    connect(language_, signal, this, [this] {
      choices_.language = codeChosenIn(*language_);
      Q_EMIT edited();
    });
    connect(hand_, signal, this, [this] {
      choices_.hand = codeChosenIn(*hand_);
      Q_EMIT edited();
    });
  }
  connect(tremorGuard_, &QSpinBox::valueChanged, this, [this](int time) {
    choices_.tremorGuardMs = time < 0 ? std::nullopt : std::optional(time);
    Q_EMIT edited();
  });
  connect(reducedMotion_, &QCheckBox::toggled, this, [this](bool isReduced) {
    choices_.reducedMotion = isReduced;
    Q_EMIT edited();
  });
}

void AccommodationsForm::display() {
  AccommodationChoices shown = choices_;
  if (!hidesLatest_) {
    const Accommodations whole = chosen();
    shown = {whole.language, whole.hand, whole.tremorGuardMs, whole.reducedMotion};
  }
  const std::array blockers{QSignalBlocker(language_), QSignalBlocker(hand_), QSignalBlocker(tremorGuard_),
                            QSignalBlocker(reducedMotion_)};
  showCodeIn(*language_, shown.language);
  showCodeIn(*hand_, shown.hand);
  tremorGuard_->setValue(shown.tremorGuardMs.value_or(tremorGuard_->minimum()));
  reducedMotion_->setChecked(shown.reducedMotion.value_or(false));
  showRemarks();
}

void AccommodationsForm::showRemarks() {
  const std::optional<Conditions> known = hidesLatest_ ? std::nullopt : latest_;
  const Accommodations shown = choices_.over(known.value_or(Conditions()), stationLanguage_, *protocol_);
  const QString language = shownName(shown.language);
  QStringList warnings;
  if (known && known->language && !choices_.language &&
      baseLanguage(*known->language) != baseLanguage(shown.language)) {
    warnings
        << tr("They were last tested in %1, which this test does not have.").arg(shownName(*known->language));
  }
  if (!hasInstructionsIn(*protocol_, shown.language)) {
    warnings
        << tr("This test’s own instructions are not in %1, so towerlab’s come before them.").arg(language);
  }
  if (!hasRulesIn(*protocol_, shown.language)) {
    warnings << tr("This test does not word all its rules in %1, so some are in English.").arg(language);
  }
  showLines(languageWarning_, warnings);
  origin_->setText(
      hidesLatest_
          ? tr("What you leave is as in their last session. Somebody new gets %1 and no tremor guard.")
                .arg(shownName(AccommodationChoices().over({}, stationLanguage_, *protocol_).language))
          : inOneLine(
                {known ? tr("As last time, unless you change it") : QString(),
                 shown.tremorGuardMs > 0 ? tr("tremor guard %1 ms").arg(shown.tremorGuardMs) : QString(),
                 shown.hand ? tr("hand: %1").arg(wordFor(*shown.hand)) : QString(),
                 shown.reducedMotion ? tr("demonstrations in steps") : QString()}));
  origin_->setHidden(origin_->text().isEmpty());
}

}  // namespace towerlab
