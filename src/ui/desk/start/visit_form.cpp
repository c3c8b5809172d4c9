#include "ui/desk/start/visit_form.h"

#include "drawing/theme.h"
#include "operations/preferences.h"
#include "operations/sessions/retest.h"
#include "protocol/design/arms.h"
#include "report/sentences.h"
#include "report/session_text.h"
#include "ui/desk/shell/desk.h"
#include "ui/desk/start/accommodations_form.h"
#include "ui/desk/start/age_field.h"
#include "ui/desk/start/given_on_box.h"
#include "ui/desk/start/variables_form.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/look/styling.h"

namespace towerlab {

VisitForm::VisitForm(const Desk& desk, const StartRequest& initial)
    : desk_(desk),
      arms_(makeComboBox("arm")),
      armsRow_(underCaption(tr("Ar&m"), arms_)),
      variables_(new VariablesForm),
      forms_(makeComboBox("form")),
      formsRow_(underCaption(tr("&Form"), forms_)),
      seenBefore_(makeCaution("seenBefore")),
      givenOn_(new GivenOnBox(initial.screenSetup)),
      examiner_(makeComboBox("examiner")),
      age_(new AgeField),
      ageRow_(underCaption(tr("&Age"), age_)),
      referral_(makeField("referral", tr("Optional"))),
      context_(makeComboBox("context")),
      rehearsal_(new QCheckBox(tr("Only a rehearsal"))),
      accommodations_(new AccommodationsForm(initial.accommodations, desk.isLocked(),
                                             underCaption(tr("&Given on"), givenOn_), rehearsal_)) {
  rehearsal_->setObjectName("tryOut");
  rehearsal_->setToolTip(tr("It takes no visit number, and stays out of the results."));
  rehearsal_->setChecked(initial.tryOut || desk.isSample());
  rehearsal_->setEnabled(!desk.isSample());
  examiner_->addItems(recentExaminers());
  context_->addItem({});
  for (std::size_t index = 0; index < namesOf(Context{}).size(); ++index) {
    context_->addItem(SessionText::context(static_cast<Context>(index)));
  }
  for (QComboBox* open : {examiner_, context_}) {
    open->setEditable(true);
    open->setCompleter(nullptr);
    open->setInsertPolicy(QComboBox::NoInsert);
    open->lineEdit()->setPlaceholderText(tr("Optional"));
  }

  auto* pair = new QHBoxLayout;
  pair->addWidget(underCaption(tr("E&xaminer"), examiner_), 1);
  pair->addWidget(underCaption(tr("&Context"), context_), 1);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 0, 0, 0);
  column->setSpacing(sizes::betweenControls);
  column->addWidget(armsRow_);
  column->addWidget(formsRow_);
  column->addWidget(seenBefore_);
  column->addWidget(variables_);
  column->addWidget(ageRow_);
  column->addWidget(underCaption(tr("&Reason for referral"), referral_));
  column->addLayout(pair);
  column->addWidget(accommodations_);

  connect(forms_, &QComboBox::activated, this, [this] {
    pickedForm_ = chosenText(forms_);
    fitToForm();
    Q_EMIT changed();
    Q_EMIT edited();
  });
  connect(arms_, &QComboBox::activated, this, &VisitForm::edited);
  connect(variables_, &VariablesForm::edited, this, &VisitForm::edited);
  connect(givenOn_, &QComboBox::currentIndexChanged, this, &VisitForm::changed);
  connect(accommodations_, &AccommodationsForm::edited, this, &VisitForm::changed);
  connect(accommodations_, &AccommodationsForm::edited, this, &VisitForm::edited);
  connect(rehearsal_, &QCheckBox::clicked, this, &VisitForm::edited);
  connect(context_, &QComboBox::editTextChanged, this, &VisitForm::edited);
  for (const QLineEdit* field : age_->findChildren<QLineEdit*>() + QList{referral_}) {
    connect(field, &QLineEdit::textEdited, this, &VisitForm::edited);
  }
}

void VisitForm::display(const OfferedTest& test, std::span<const Session> visits) {
  pickedForm_ = test.key == test_.key ? pickedForm_ : "";
  test_ = test;
  dueForm_ =
      ordersForms(*test.forms.front().protocol) ? test.forms.front().name : nextForm(visits, test).name;
  listForms(desk_.isLocked() ? std::span<const Session>() : visits);
  listArms(desk_.isLocked() ? std::span<const Session>() : visits);
  fitToForm();
  accommodations_->setLatest(latestConditions(visits));
  Q_EMIT changed();
}

void VisitForm::fitToForm() {
  accommodations_->setProtocol(form().protocol);
  variables_->setVariables(form().protocol->variables);
  variables_->showAsEarlier(earlierValues_);
}

void VisitForm::showVariables(std::vector<VariableValue> values) {
  earlierValues_ = std::move(values);
  variables_->showAsEarlier(earlierValues_);
}

void VisitForm::listArms(std::span<const Session> visits) {
  const Protocol& protocol = *form().protocol;
  const std::string own = armOf(visits, protocol.family);
  const bool isKept = std::ranges::count(protocol.arms, own, &Arm::name) > 0;
  const QVariant picked = arms_->currentData();
  arms_->clear();
  const QString unlessKept = desk_.isLocked() ? tr("Their own, or the next in turn") : tr("The next in turn");
  arms_->addItem(isKept ? tr("%1, as before").arg(QString::fromStdString(own)) : unlessKept, QString());
  for (const Arm& arm : isKept ? std::vector<Arm>() : protocol.arms) {
    addTexts(arms_, {arm.name});
  }
  arms_->setCurrentIndex(std::max(0, arms_->findData(picked)));
  armsRow_->setVisible(!protocol.arms.empty());
}

void VisitForm::listForms(std::span<const Session> visits) {
  const bool followsArm = ordersForms(*form().protocol);
  forms_->clear();
  if (followsArm) {
    forms_->addItem(tr("The one that their arm gives"), QString());
  } else if (desk_.isLocked()) {
    forms_->addItem(tr("The next that they have not seen"), QString());
  }
  for (const auto& [name, protocol] : test_.forms) {
    const Session* seen = lastSeen(visits, *protocol);
    const QString ifUnseen = visits.empty() ? QString() : tr("not seen before");
    forms_->addItem(inOneLine({QString::fromStdString(protocol->form),
                               seen != nullptr ? tr("seen %1").arg(SessionText::day(seen->date)) : ifUnseen}),
                    QString::fromStdString(name));
  }
  forms_->setCurrentIndex(
      forms_->findData(QString::fromStdString(desk_.isLocked() || followsArm ? pickedForm_ : form().name)));
  formsRow_->setVisible(test_.forms.size() > 1);
  const bool hasSeenAll = std::ranges::all_of(
      test_.forms, [&](const OfferedProtocol& each) { return lastSeen(visits, *each.protocol) != nullptr; });
  showLines(
      seenBefore_,
      hasSeenAll && !visits.empty()
          ? QStringList{tr("This test has no form that they have not seen, so practice will help them.")}
          : QStringList());
}

void VisitForm::setAsksAge(bool asks) { ageRow_->setVisible(asks); }

void VisitForm::forgetChoices() {
  pickedForm_.clear();
  arms_->setCurrentIndex(0);
  variables_->clear();
  age_->setYears(std::nullopt);
  referral_->clear();
  context_->setCurrentText({});
  // Left ticked, it would keep the next patient out of the results.
  rehearsal_->setChecked(desk_.isSample());
  accommodations_->prepareForNext();
}

const OfferedProtocol& VisitForm::form() const {
  const auto picked = std::ranges::find(test_.forms, pickedForm_, &OfferedProtocol::name);
  return picked != test_.forms.end() ? *picked
                                     : *std::ranges::find(test_.forms, dueForm_, &OfferedProtocol::name);
}

std::string VisitForm::language() const { return accommodations_->chosen().language; }

bool VisitForm::isWooden() const { return givenOn_->isWooden(); }

ScreenSetup VisitForm::screenSetup() const { return givenOn_->screenSetup(); }

StartRequest VisitForm::request() const {
  const QString context = context_->currentText().trimmed();
  const int listed = context_->findText(context, Qt::MatchFixedString);
  return {.protocol = form().name,
          .examiner = examiner_->currentText().trimmed().toStdString(),
          .ageYears = ageRow_->isHidden() ? std::nullopt : age_->years(),
          .referral = referral_->text().trimmed().toStdString(),
          .context = listed > 0 ? std::optional(static_cast<Context>(listed - 1)) : std::nullopt,
          .typedContext = listed < 0 ? context.toStdString() : "",
          .tryOut = rehearsal_->isChecked(),
          .accommodations = accommodations_->chosen(),
          .screenSetup = screenSetup(),
          .design = {.arm = chosenText(arms_),
                     .form = pickedForm_.empty() ? "" : form().protocol->form,
                     .variables = variables_->entries()}};
}

}  // namespace towerlab
