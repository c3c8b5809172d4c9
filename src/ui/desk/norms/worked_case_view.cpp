#include "ui/desk/norms/worked_case_view.h"

#include "drawing/theme.h"
#include "exchange/csv/typed_values.h"
#include "report/score_text.h"
#include "report/sentences.h"

namespace towerlab {

namespace {

/// Times are typed in seconds.
double typedUnitOf(const NormedMeasure& measure) { return measure.isTime() ? 1000 : 1; }

}  // namespace

WorkedCaseView::WorkedCaseView()
    : person_(new QWidget),
      measure_(makeComboBox("caseMeasure")),
      age_(makeSpinBox("caseAge", 0, oldestAge)),
      education_(makeSpinBox("caseEducation", 0, 40)),
      sex_(makeComboBox("caseSex")),
      score_(makeField("caseScore", {})),
      steps_(makeLabel("workedCase")) {
  for (const char* sex : {"female", "male"}) {
    sex_->addItem(wordFor(sex), sex);
  }
  auto* fields = new QGridLayout(person_);
  fields->setContentsMargins(0, 0, 0, 0);
  fields->addWidget(underCaption(tr("Score"), measure_), 0, 0, 1, 2);
  fields->addWidget(underCaption(tr("Raw score"), score_), 0, 2);
  fields->addWidget(underCaption(tr("Age"), age_), 1, 0);
  fields->addWidget(underCaption(tr("Education"), education_), 1, 1);
  fields->addWidget(underCaption(tr("Sex"), sex_), 1, 2);
  for (int index = 0; index < fields->columnCount(); ++index) {
    fields->setColumnStretch(index, 1);
  }
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 0, 0, 0);
  column->addWidget(makeHeading({}, tr("Check a case against the source"), sizes::cardTitle));
  column->addWidget(person_);
  column->addWidget(steps_);

  const auto keep = [this] {
    isChosen_ = true;
    refresh();
  };
  connect(age_, &QSpinBox::valueChanged, this, keep);
  connect(education_, &QSpinBox::valueChanged, this, keep);
  connect(sex_, &QComboBox::activated, this, keep);
  connect(score_, &QLineEdit::textEdited, this, keep);
  connect(measure_, &QComboBox::activated, this, &WorkedCaseView::choosePerson);
  display(std::nullopt);
}

void WorkedCaseView::display(std::optional<NormSet> norms) {
  norms_ = std::move(norms);
  const QVariant before = measure_->currentData();
  if (norms_) {
    measure_->clear();
    for (const MeasureNorms& each : norms_->measures) {
      if (!each.norms.empty()) {
        measure_->addItem(scoreCaption(each.measure->name), QString::fromStdString(each.measure->name));
      }
    }
    measure_->setCurrentIndex(std::max(0, measure_->findData(before)));
  }
  person_->setVisible(norms_ && measure_->count() > 0);
  if (person_->isHidden()) {
    steps_->setText(tr("Once the table is filled in, a made-up person is taken through it here."));
  } else if (isChosen_ && measure_->currentData() == before) {
    refresh();
  } else {
    choosePerson();
  }
}

void WorkedCaseView::choosePerson() {
  const WorkedCase person = usualCaseFor(*norms_->find(normedMeasure(chosenText(measure_))));
  score_->setText(
      QLocale().toString(person.score / typedUnitOf(*person.measure)).remove(QLocale().groupSeparator()));
  sex_->setCurrentIndex(sex_->findData(QString::fromStdString(person.sex)));
  age_->setValue(static_cast<int>(person.age));
  education_->setValue(static_cast<int>(person.education));
  isChosen_ = false;
  refresh();
}

void WorkedCaseView::refresh() {
  const NormedMeasure& measure = normedMeasure(chosenText(measure_));
  try {
    const double score = typedNumber(score_->text().toStdString(), -1e9, 1e9).value_or(0);
    steps_->setText(workedCaseText({&measure, 1.0 * age_->value(), 1.0 * education_->value(),
                                    chosenText(sex_), score * typedUnitOf(measure)},
                                   *norms_)
                        .mid(1)
                        .join('\n'));
  } catch (const Error& error) {
    steps_->setText(sentenceOf(error.what()));
  }
}

}  // namespace towerlab
