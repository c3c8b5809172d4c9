#include "ui/desk/start/start_page.h"

#include "drawing/theme.h"
#include "operations/preferences.h"
#include "operations/sessions/retest.h"
#include "platform/wall_clock.h"
#include "report/participant_text.h"
#include "report/sentences.h"
#include "ui/desk/live/examiner_script.h"
#include "ui/desk/participants/participant_dialog.h"
#include "ui/desk/shell/desk.h"
#include "ui/desk/shell/launch_options.h"
#include "ui/desk/start/interrupted_sessions.h"
#include "ui/desk/start/visit_form.h"
#include "ui/desk/tests/problem_pictures.h"
#include "ui/desk/tests/test_chooser.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/error_view.h"
#include "ui/widgets/look/styling.h"
#include "ui/widgets/pages/page_header.h"
#include "ui/widgets/pages/page_with_panel.h"

namespace towerlab {

StartPage::StartPage(Desk& desk, const LaunchOptions& options, const std::string& code,
                     const std::string& testKey)
    : desk_(desk),
      wasTestPicked_(!testKey.empty()),
      code_(makeField("participantCode", tr("A code, not a name"))),
      who_(makeQuietLabel("participantHint")),
      interrupted_(new InterruptedSessions(desk)),
      tests_(new TestChooser(desk, testKey.empty() ? usualTest() : testKey, TestChooser::Others::Folded)),
      problems_(new ProblemPictures),
      script_(makeLabel("script")),
      visit_(new VisitForm(desk, options.request)),
      hint_(makeQuietLabel("help")),
      error_(new ErrorView("startError")) {
  setManualPage(this, "clinicians/giving-a-test.md");
  code_->setText(QString::fromStdString(code));
  const ListedParticipant* known = desk.roster().find(code);
  auto* header = new PageHeader("start", tr("Start a test"));
  header->addBackLink(known != nullptr ? titleOf(*known) : tr("Back"), this);
  auto* scriptCard = new Card;
  scriptCard->column()->addWidget(script_);

  const PanelColumns columns = layOutPageWithPanel(this, header);
  columns.main->addWidget(interrupted_);
  columns.main->addWidget(tests_);
  columns.main->addWidget(makeDisclosure("scriptButton", tr("What to say, and your keys"), scriptCard), 0,
                          Qt::AlignLeft);
  columns.main->addWidget(scriptCard);
  columns.main->addWidget(
      makeDisclosure("problemsButton", tr("The problems (do not let the participant see them)"), problems_),
      0, Qt::AlignLeft);
  columns.main->addWidget(problems_);
  columns.main->addStretch();
  QWidget* codeRow = underCaption(tr("&Participant’s code"), code_);
  columns.panel->addWidget(makeHeading({}, tr("This visit"), sizes::cardTitle));
  columns.panel->addWidget(codeRow);
  codeRow->setVisible(code.empty());
  columns.panel->addWidget(who_);
  columns.panel->addWidget(visit_);
  columns.panel->addStretch();
  QPushButton* start = withIcon(
      "play", makeCommandButton("startButton", tr("Begin"), this, &StartPage::begin, Emphasis::Primary));
  setTextSize(hint_, sizes::label);
  columns.action->addWidget(error_);
  if (const std::string& markers = options.equipment.markers.destination; !markers.empty()) {
    columns.action->addWidget(
        makeQuietLabel({}, tr("Markers go to %1").arg(QString::fromStdString(markers))));
  }
  columns.action->addWidget(hint_);
  columns.action->addWidget(start);
  error_->hideOnEditsIn(this);

  connect(code_, &QLineEdit::textChanged, this, &StartPage::changeCode);
  connect(code_, &QLineEdit::returnPressed, this, &StartPage::begin);
  connect(tests_, &TestChooser::picked, this, [this] { wasTestPicked_ = true; });
  connect(tests_, &TestChooser::chosenChanged, this, [this] { visit_->display(tests_->chosen(), visits_); });
  connect(visit_, &VisitForm::changed, this, &StartPage::describeForm);
  connect(visit_, &VisitForm::edited, this, [this] {
    wasEdited_ = true;
    error_->hide();
  });
  connect(interrupted_, &InterruptedSessions::resumeRequested, this,
          [this](const Session& session) { Q_EMIT resumeRequested(session, visit_->screenSetup()); });
  connect(&desk_, &Desk::changed, this, &StartPage::describeParticipant);
  setFocusProxy(code.empty() ? static_cast<QWidget*>(code_) : start);
  changeCode();
}

/// An imported code may begin or end with a space, so one that was not typed is taken as it is.
std::string StartPage::code() const {
  return (code_->isModified() ? code_->text().trimmed() : code_->text()).toStdString();
}

void StartPage::changeCode() {
  if (isKnown_ && wasEdited_) {
    visit_->forgetChoices();
  }
  wasEdited_ = false;
  setVisits({});
  visit_->showVariables({});
  describeParticipant();
  // Only to show them. Beginning reads them again, and reports any failure.
  if (isKnown_) {
    desk_.run(
        this,
        [asked = code()](const DatabaseAccess& access) {
          return std::pair(earlierVisits(access, asked), variablesOfParticipant(access, asked));
        },
        [this, asked = code()](std::pair<std::vector<Session>, std::vector<VariableValue>> earlier) {
          if (asked == code()) {
            setVisits(std::move(earlier.first));
            visit_->showVariables(std::move(earlier.second));
          }
        },
        [] {});
  }
}

void StartPage::setVisits(std::vector<Session> visits) {
  visits_ = std::move(visits);
  tests_->setLastTaken(visits_.empty() ? nullptr : visits_.back().protocol, !wasTestPicked_);
  visit_->display(tests_->chosen(), visits_);
}

void StartPage::describeParticipant() {
  const ListedParticipant* known = desk_.roster().find(code());
  const ListedParticipant* lookalike = code().empty() ? nullptr : desk_.roster().findLookalikeOfNew(code());
  isKnown_ = known != nullptr;
  const QString age =
      isKnown_ ? ageText(known->identity.birthDate, localIsoDate(wallClockNow()), std::nullopt) : QString();
  QString hint = code().empty() ? tr("A new code adds a participant.") : tr("A new participant.");
  if (desk_.isLocked()) {
    hint = tr("towerlab is locked, so the code cannot be checked.");
  } else if (isKnown_) {
    hint = inOneLine({nameOf(*known), age, tr("%1 so far").arg(countOf(known->sessions, "visit"))});
  } else if (lookalike != nullptr) {
    hint = tr("A new participant. Did you mean %1?").arg(nameOf(*lookalike));
  }
  who_->setText(hint);
  setLook(who_, lookalike != nullptr ? "caution" : "");
  visit_->setAsksAge(age.isEmpty());
  interrupted_->offerFor(code());
}

void StartPage::describeForm() {
  const std::shared_ptr<const Protocol>& protocol = visit_->form().protocol;
  problems_->display(protocol);
  script_->setText(wholeScript(protocol, visit_->language()));
  hint_->setText(visit_->isWooden() ? tr("Next, you enter the moves as you watch, or afterwards.")
                                    : tr("Then turn the screen to the participant. Escape pauses the test."));
}

void StartPage::begin() {
  std::optional<StartRequest> confirmed;
  error_->attempt([&] {
    if (code().empty()) {
      code_->setFocus();
      throw Error("{}", tr("Type the participant’s code first.").toStdString());
    }
    // They may not have been read yet, and behind the lock they never are. The test stays as it was shown.
    const std::vector<Session> visits = earlierVisits(desk_.access(), code());
    {
      const QSignalBlocker hidden(visit_);
      visit_->display(tests_->chosen(), visits);
    }
    StartRequest request = visit_->request();
    request.participant = code();
    if (confirmCode(this, desk_.roster(), request.participant)) {
      confirmed = request;
    }
  });
  if (confirmed) {
    rememberStart(tests_->chosen().key, confirmed->examiner);
    if (visit_->isWooden()) {
      Q_EMIT handEntryRequested(*confirmed);
    } else {
      Q_EMIT startRequested(*confirmed);
    }
  }
}

}  // namespace towerlab
