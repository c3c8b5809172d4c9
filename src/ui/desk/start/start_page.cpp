#include "ui/desk/start/start_page.h"

#include <fmt/ranges.h>

#include <QTimer>

#include <cmath>

#include "drawing/colours.h"
#include "exchange/csv/typed_values.h"
#include "platform/age.h"
#include "report/participant_text.h"
#include "ui/desk/participants/participant_dialog.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/page.h"

namespace towerlab {
namespace {

QString whereThingsGo(const Desk& desk, const MarkerOptions& markers) {
  const QString saving = StartPage::tr("Escape pauses the test. Every press is saved as it is made, in %1")
                             .arg(QFileInfo(QString::fromStdString(desk.access().path)).absoluteFilePath());
  return markers.destination.empty()
             ? saving
             : saving + "\n" +
                   StartPage::tr("Markers go to %1").arg(QString::fromStdString(markers.destination));
}

}  // namespace

StartPage::StartPage(Desk& desk, const LaunchOptions& options)
    : desk_(desk),
      error_(new ErrorView("startError")),
      code_(makeField("participantCode", tr("A code, not a name"))),
      who_(makeLabel("participantHint")),
      accommodations_(new AccommodationsForm(options.request.accommodations, desk.isLocked())),
      protocol_(new ProtocolBox(desk)),
      age_(makeField("age", {})),
      examiner_(makeField("examiner", tr("Optional"))),
      tryOut_(new QCheckBox(tr("&Try-out: keep this session out of the results"))),
      screenSetup_(new ScreenSetupBox(this, options.request.screenSetup)),
      offer_(new ResumeOffer),
      recoveryMessage_(makeLabel("recoveryMessage")),
      welcome_(makeWelcome()) {
  tryOut_->setObjectName("tryOut");
  tryOut_->setChecked(options.request.tryOut || desk.isSample());
  tryOut_->setEnabled(!desk.isSample());
  setTextColour(recoveryMessage_, colours::warning);
  const auto [column, footer] = layOutSheet(this, tr("New session"));
  for (QWidget* notice : std::initializer_list<QWidget*>{offer_, recoveryMessage_, welcome_}) {
    column->insertWidget(0, notice);
    notice->hide();
  }
  column->addLayout(makeForm());
  for (QWidget* part : std::initializer_list<QWidget*>{
           accommodations_, tryOut_, screenSetup_,
           makeQuietLabel("help", whereThingsGo(desk, options.equipment.markers))}) {
    column->addWidget(part);
  }
  auto* buttons = new QHBoxLayout;
  buttons->addWidget(
      makeCommandButton("woodenButton", tr("Woo&den tower…"), this, &StartPage::startHandEntry));
  buttons->addWidget(
      makeCommandButton("startButton", tr("Start the test"), this, &StartPage::startTest, Emphasis::Primary),
      1);
  footer->addWidget(error_);
  footer->addLayout(buttons);

  connect(code_, &QLineEdit::textChanged, this, &StartPage::changeCode);
  const auto noteEdit = [this] { wasEdited_ = true; };
  connect(age_, &QLineEdit::textEdited, this, noteEdit);
  connect(tryOut_, &QCheckBox::clicked, this, noteEdit);
  connect(accommodations_, &AccommodationsForm::edited, this, noteEdit);
  connect(protocol_, &ProtocolBox::picked, this, noteEdit);
  connect(protocol_, &ProtocolBox::protocolChanged, accommodations_, &AccommodationsForm::setProtocol);
  accommodations_->setProtocol(protocol_->protocol());
  connect(offer_, &ResumeOffer::accepted, this,
          [this](const Session& session) { Q_EMIT resumeRequested(session, screenSetup_->chosen()); });
  connect(&desk_, &Desk::changed, this, [this] {
    welcome_->setVisible(!desk_.isLocked() &&
                         std::ranges::all_of(desk_.roster().all(), [](const ListedParticipant& each) {
                           return each.sessions == 0;
                         }));
    describeParticipant();
    recallLatest();
  });
  setFocusProxy(code_);
  describeParticipant();
  findInterruptedSessions();
}

void StartPage::prepareFor(const std::string& code) {
  // What was chosen for one person must not pass to another.
  if (this->code() != code) {
    age_->clear();
    if (!code_->text().isEmpty()) {
      forgetChoices();
    }
  }
  code_->setText(QString::fromStdString(code));
}

void StartPage::prepareForNext() {
  code_->clear();
  forgetChoices();
  recovery_ = {};
  findInterruptedSessions();
}

void StartPage::changeCode() {
  if (isKnown_ && wasEdited_) {
    forgetChoices();
  }
  wasEdited_ = false;
  accommodations_->setLatest(std::nullopt);
  describeParticipant();
  recallLatest();
}

void StartPage::forgetChoices() {
  age_->clear();
  // Left ticked, it would keep the next patient out of the results.
  tryOut_->setChecked(desk_.isSample());
  accommodations_->prepareForNext();
  protocol_->prepareForNext();
}

/// Only to show it. Starting reads it again, and reports any failure.
void StartPage::recallLatest() {
  if (desk_.roster().find(code()) == nullptr) {
    return;
  }
  desk_.run(
      this, [asked = code()](const DatabaseAccess& access) { return latestConditions(access, asked); },
      [this, asked = code()](const std::optional<Conditions>& latest) {
        if (asked == code()) {
          accommodations_->setLatest(latest);
        }
      },
      [] {});
}

QLayout* StartPage::makeForm() {
  for (QLineEdit* field : {code_, age_, examiner_}) {
    connect(field, &QLineEdit::returnPressed, this, &StartPage::startTest);
  }
  auto* form = new QFormLayout;
  form->setHorizontalSpacing(18);
  form->setVerticalSpacing(6);
  form->addRow(tr("&Participant code"), code_);
  who_->setWordWrap(false);
  who_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  form->addRow(QString(), who_);
  form->addRow(tr("P&rotocol"), protocol_);
  form->addRow(tr("&Age in years"), age_);
  form->addRow(tr("E&xaminer"), examiner_);
  return form;
}

QWidget* StartPage::makeWelcome() {
  QFrame* card = makeCard();
  auto* buttons = new QHBoxLayout;
  buttons->addWidget(makeCommandButton("tryItButton", tr("Try a session"), this, [this] {
    error_->attempt([this] {
      StartRequest request = choices();
      request.participant = "try-out";
      request.tryOut = true;
      Q_EMIT startRequested(request);
    });
  }));
  buttons->addWidget(
      makeCommandButton("sampleButton", tr("Open the sample"), this, &StartPage::sampleRequested));
  buttons->addStretch();
  auto* lines = new QVBoxLayout(card);
  lines->addWidget(makeLabel("welcome", tr("New here? Take the test yourself, or look round a separate "
                                           "database of simulated people. Neither enters your results.")));
  lines->addLayout(buttons);
  return card;
}

StartRequest StartPage::choices() const {
  return {.participant = code(),
          .protocol = protocol_->chosen(),
          .examiner = examiner_->text().trimmed().toStdString(),
          .ageYears = within("Age", [this] { return typedNumber(age_->text().toStdString(), 1, 130); }),
          .tryOut = tryOut_->isChecked(),
          .accommodations = accommodations_->chosen(),
          .screenSetup = screenSetup_->chosen()};
}

void StartPage::startTest() {
  if (const auto request = confirmedRequest()) {
    Q_EMIT startRequested(*request);
  }
}

void StartPage::startHandEntry() {
  if (const auto request = confirmedRequest()) {
    Q_EMIT handEntryRequested(*request);
  }
}

std::optional<StartRequest> StartPage::confirmedRequest() {
  std::optional<StartRequest> confirmed;
  error_->attempt([&] {
    // recallLatest() may not have finished yet, and behind the lock it does nothing.
    accommodations_->setLatest(latestConditions(desk_.access(), code()));
    const StartRequest request = choices();
    if (request.participant.empty()) {
      code_->setFocus();
      throw Error("{}", tr("Type the participant’s code first.").toStdString());
    }
    if (confirmCode(this, desk_.roster(), request.participant) && confirmAge(request.ageYears)) {
      confirmed = request;
    }
  });
  return confirmed;
}

std::optional<double> StartPage::ageFromBirthDate() const {
  const ListedParticipant* known = desk_.roster().find(code());
  return known != nullptr ? ageOn(localIsoDate(wallClockNow()), known->identity.birthDate) : std::nullopt;
}

bool StartPage::confirmAge(std::optional<double> typed) {
  const std::optional<double> age = ageFromBirthDate();
  return !typed || !age || std::abs(*typed - *age) < 1 ||
         confirm(this,
                 tr("The age typed is %1, but by their birth date this participant is %2.")
                     .arg(locale().toString(*typed), locale().toString(*age)),
                 tr("Use the age typed"));
}

void StartPage::findInterruptedSessions() {
  desk_.run(this, recoverSessions, [this](Recovery recovery) {
    recovery_ = std::move(recovery);
    recoveryMessage_->setText(QString::fromStdString(fmt::to_string(fmt::join(recovery_.messages, "\n"))));
    recoveryMessage_->setVisible(!recovery_.messages.empty());
    describeParticipant();
    if (recovery_.isWaiting) {
      QTimer::singleShot(std::chrono::seconds(3), this, [this] {
        if (window()->isVisible()) {
          findInterruptedSessions();
        }
      });
    }
  });
}

void StartPage::describeParticipant() {
  const ListedParticipant* known = desk_.roster().find(code());
  isKnown_ = known != nullptr;
  const ListedParticipant* lookalike = code().empty() ? nullptr : desk_.roster().findLookalikeOfNew(code());
  QString hint = code().empty() ? tr("Type one, or pick someone from the list.") : tr("A new participant.");
  if (desk_.isLocked()) {
    hint = tr("The desk is locked, so the code cannot be checked.");
  } else if (known != nullptr) {
    hint = tr("%1, with %2 so far.")
               .arg(nameOf(*known), QString::fromStdString(plural(known->sessions, "visit")));
  } else if (lookalike != nullptr) {
    hint = tr("A new participant. Did you mean %1?").arg(nameOf(*lookalike));
  }
  who_->setText(hint);
  setTextColour(who_, lookalike != nullptr ? colours::warning : colours::quietInk);
  const std::optional<double> age = ageFromBirthDate();
  const QString without = desk_.isLocked() || (known != nullptr && known->identity.isSealed)
                              ? tr("Type it: any birth date is sealed")
                              : tr("Optional");
  age_->setPlaceholderText(age ? tr("%1, from the birth date").arg(locale().toString(*age)) : without);
  offer_->offer(desk_.isLocked() && code().empty() ? nullptr : recovery_.toOffer(code()));
  protocol_->adviseFor(known);
}

/// An imported code may begin or end with a space, so what is picked from the list is taken as it is.
std::string StartPage::code() const {
  return (code_->isModified() ? code_->text().trimmed() : code_->text()).toStdString();
}

}  // namespace towerlab
